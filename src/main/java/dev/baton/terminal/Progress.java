package dev.baton.terminal;

import dev.baton.detect.Prompt;
import dev.baton.output.Cursor;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code run}, {@code send}, {@code wait} and {@code read}.
 *
 * @param omittedBytes all that is missing from {@code output}, by the cut or because it was dropped
 * @param droppedBytes what the log had lost to its limit
 * @param screen what a full-screen program shows, since its drawing is not output
 */
public record Progress(
        Stage state,
        @Nullable Integer exitCode,
        String output,
        boolean truncated,
        long omittedBytes,
        boolean withheld,
        Cursor cursor,
        @Nullable String cwd,
        long durationMs,
        @Nullable Prompt prompt,
        @Nullable Handoff handoff,
        Reason reason,
        @Nullable Cut cut,
        long droppedBytes,
        @Nullable String foreground,
        @Nullable String screen) {
    public enum Stage {
        DONE,
        RUNNING,
        WAITING,
        EXITED
    }

    /** Why the call returned. */
    public enum Reason {
        ENDED,
        /** The nested shell ended during the command. The status is that of what led to it, such as ssh. */
        LEFT,
        INPUT,
        TEXT,
        QUIET,
        HANDBACK,
        TIMEOUT,
        /** The daemon is being stopped or replaced. */
        INTERRUPTED,
        READ
    }

    /**
     * Where the middle of the output was left out.
     *
     * @param at how many characters of {@code output} come before it
     * @param since where to read it from
     */
    public record Cut(int at, Cursor since) {}
}
