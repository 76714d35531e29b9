package dev.baton.terminal;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * The agent's last write to a terminal. It is never stored.
 *
 * @param lines its text, so that the echo is not taken for output; empty for a run or a secret
 * @param unfinished how many bytes of a line it left waiting in the kernel
 * @param inSecret whether it began the answer to a credential prompt, and did not end it
 * @param offset the end of the log just before it
 */
record LastInput(
        List<String> lines, int unfinished, boolean endsInEscape, boolean inSecret, long offset, Instant time) {
    static final LastInput NONE = new LastInput(List.of(), 0, false, false, -1, Instant.EPOCH);

    private static final Duration SHORTEST_ESCAPE_DELAY = Duration.ofMillis(20);
    private static final Duration LONGEST_ESCAPE_DELAY = Duration.ofMillis(1200);

    /** Whether a program may still be waiting to see if the last Escape begins a longer key, as vim does for a second. */
    boolean mayBeUndecided(Instant now, Duration quiet) {
        Duration age = Duration.between(time, now);
        return endsInEscape
                && age.compareTo(LONGEST_ESCAPE_DELAY) < 0
                && age.minus(quiet).compareTo(SHORTEST_ESCAPE_DELAY) < 0;
    }
}
