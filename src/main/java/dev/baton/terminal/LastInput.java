package dev.baton.terminal;

import java.time.Instant;
import java.util.List;

/**
 * The agent's last write to a terminal. It is never stored.
 *
 * @param lines its text, so that the echo is not taken for output; empty for a run or a secret
 * @param unfinished how many bytes of a line it left waiting in the kernel
 * @param offset the end of the log just before it
 */
record LastInput(List<String> lines, int unfinished, long offset, Instant time) {
    static final LastInput NONE = new LastInput(List.of(), 0, -1, Instant.EPOCH);
}
