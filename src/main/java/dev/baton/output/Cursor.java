package dev.baton.output;

import com.fasterxml.jackson.annotation.JsonValue;

/** A place in a terminal's output. */
public record Cursor(@JsonValue long offset) {
    public static final Cursor START = new Cursor(0);

    public static Cursor parse(String text) {
        if (!text.matches("\\d{1,18}")) {
            throw new IllegalArgumentException("'" + text + "' is not a cursor: give one from an earlier result, or 0");
        }
        return new Cursor(Long.parseLong(text));
    }

    @Override
    public String toString() {
        return Long.toString(offset);
    }
}
