package dev.baton.shell;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One command given to a shell. */
public final class Run {
    public record Outcome(int status, String directory, Duration duration) {}

    private final long number;
    private final Instant start;
    private volatile @Nullable Outcome outcome;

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

    void end(Outcome result) {
        outcome = result;
    }
}
