package dev.baton.contract;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes argument lists for a POSIX shell, or for a person to paste into one. */
public final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_@%+:,./-]+");

    private ShellWords() {}

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** A command that runs {@code then} where a variable has this value, and elsewhere {@code otherwise}. */
    public static List<String> ifVariable(String expansion, String value, List<String> then, List<String> otherwise) {
        String script = "[ \"${" + expansion + "}\" = " + quote(value) + " ] && exec " + join(then) + "; exec \"$@\"";
        return Stream.concat(Stream.of("/bin/sh", "-c", script, "sh"), otherwise.stream())
                .toList();
    }

    public static String join(List<String> words) {
        return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    }
}
