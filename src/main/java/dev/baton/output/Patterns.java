package dev.baton.output;

import static java.util.Objects.requireNonNullElse;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.baton.config.Limits;

/** Users' regular expressions. RE2 takes linear time, so none of them can hang the daemon. */
public final class Patterns {
    private static final java.util.regex.Pattern REPEAT =
            java.util.regex.Pattern.compile("\\)\\{(\\d{1,4})(?:,(\\d{1,4}))?");
    private static final int MOST_GROUP_REPEATS = 1000;

    private Patterns() {}

    public static Pattern compile(String text) {
        // Nested counts multiply the compiled size, which RE2/J does not bound.
        double repeats = REPEAT.matcher(text)
                .results()
                .mapToDouble(count -> Math.max(1, Integer.parseInt(requireNonNullElse(count.group(2), count.group(1)))))
                .reduce(1, (a, b) -> a * b);
        if (text.length() > Limits.TEXT_LENGTH || repeats > MOST_GROUP_REPEATS) {
            throw new IllegalArgumentException("the pattern is longer than " + Limits.TEXT_LENGTH
                    + " characters, or repeats groups more than " + MOST_GROUP_REPEATS + " times");
        }
        try {
            return Pattern.compile(text);
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException("'" + text + "' is not an RE2 pattern: " + e.getDescription(), e);
        }
    }
}
