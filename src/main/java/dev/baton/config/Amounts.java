package dev.baton.config;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations and byte counts as people write them. */
public final class Amounts {
    private static final Pattern DURATION = Pattern.compile("(?i)(\\d{1,7}(?:\\.\\d{1,9})?|\\.\\d{1,9})(ms|s|m|h|)");
    private static final Pattern BYTES = Pattern.compile("(?i)(\\d{1,15})(?:([kmg])(?:i?b)?)?");
    private static final Duration LONGEST = Duration.ofDays(365);

    private Amounts() {}

    public static Duration duration(String text) {
        Matcher amount = DURATION.matcher(text);
        if (!amount.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a duration such as 500ms, 30s, 5m or 2h");
        }
        double unit = switch (amount.group(2).toLowerCase(Locale.ROOT)) {
            case "ms" -> 1e6;
            case "m" -> 60e9;
            case "h" -> 3600e9;
            default -> 1e9;
        };
        return Duration.ofNanos(Math.min(Math.round(Double.parseDouble(amount.group(1)) * unit), LONGEST.toNanos()));
    }

    /** Units are powers of 1,024. */
    public static long bytes(String text) {
        Matcher amount = BYTES.matcher(text);
        if (!amount.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a byte count such as 4096, 64K or 10M");
        }
        int power =
                amount.group(2) == null ? 0 : 1 + "kmg".indexOf(amount.group(2).toLowerCase(Locale.ROOT));
        return (long) Math.scalb(Double.parseDouble(amount.group(1)), 10 * power);
    }
}
