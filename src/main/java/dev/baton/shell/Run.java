package dev.baton.shell;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One command given to a shell. */
public final class Run {
    public record Outcome(int status, String directory, Duration duration) {}

    /** How a nested shell's end took a run with it. */
    public enum Interruption {
        /** It had begun. Its outcome is that of whatever led to the shell. */
        LEFT,
        /** Another shell got the lines, and did nothing. */
        MISSED,
        /** Nothing tells whether it ran. */
        UNKNOWN
    }

    private final long number;
    private final Instant start;
    private volatile @Nullable Outcome outcome;
    private volatile @Nullable Interruption interruption;

    public Run(long number, Instant start, @Nullable Outcome outcome) {
        this.number = number;
        this.start = start;
        this.outcome = outcome;
    }

    public long number() {
        return number;
    }

    public Instant start() {
        return start;
    }

    /** Empty while it runs. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    public Optional<Interruption> interruption() {
        return Optional.ofNullable(interruption);
    }

    void interrupt(Interruption how) {
        interruption = how;
    }

    void end(Outcome result) {
        outcome = result;
    }
}
