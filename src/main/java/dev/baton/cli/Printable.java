package dev.baton.cli;

import java.util.Locale;
import java.util.regex.Pattern;

/** Keeps text from a terminal or a file name from driving the terminal that it is printed on. */
final class Printable {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private Printable() {}

    static String of(String text) {
        return CONTROL.matcher(text).replaceAll("?");
    }

    /** As the JSON spells it. */
    static String of(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
