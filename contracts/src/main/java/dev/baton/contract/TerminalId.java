package dev.baton.contract;

import java.util.regex.Pattern;

/** Baton's own address for a terminal. It is safe in a file name, a session name and a shell word. */
public record TerminalId(String value) {
    private static final Pattern FORM = Pattern.compile("t-[0-9a-f]{10}");

    public TerminalId {
        if (!isId(value)) {
            throw new IllegalArgumentException("not a terminal id: " + value);
        }
    }

    public static TerminalId random() {
        return new TerminalId("t-" + Tokens.random(5));
    }

    public static boolean isId(String text) {
        return FORM.matcher(text).matches();
    }

    @Override
    public String toString() {
        return value;
    }
}
