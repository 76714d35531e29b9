package dev.baton.contract;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A terminal's size in cells. */
public record Size(int columns, int rows) {
    public static final Size DEFAULT = new Size(120, 40);

    public Size {
        if (columns < 20 || columns > 1000 || rows < 5 || rows > 1000) {
            throw new IllegalArgumentException("a size is between 20x5 and 1000x1000, not " + columns + "x" + rows);
        }
    }

    public static Size nearest(int columns, int rows) {
        return new Size(Math.clamp(columns, 20, 1000), Math.clamp(rows, 5, 1000));
    }

    public static Size parse(String text) {
        Matcher size = Pattern.compile("(\\d{1,6})[xX](\\d{1,6})").matcher(text);
        if (!size.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a size such as 120x40");
        }
        return new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }
}
