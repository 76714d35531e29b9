package dev.baton.shell;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one shell is doing, kept in step with its status file. The terminal's lock guards it. */
public final class ShellSession {
    /** File times are coarse, so they are used only for an end that nobody was there to see. */
    private static final Duration NOTICED_LATE = Duration.ofMillis(100);

    private static final long NONE = -1;

    private final Bash bash;
    private final InstantSource clock;
    private ShellStatus status = ShellStatus.UNWRITTEN;
    private @Nullable Run run;
    private long linesWhenEntered = NONE;
    private long linesAtLastRun = 1;
    private boolean disturbed;
    private boolean abandoned;

    public ShellSession(Bash bash, InstantSource clock) {
        this.bash = bash;
        this.clock = clock;
    }

    /** Picks up where another daemon left off. A command that it staged but never started will never run. */
    public void recover() {
        reread();
        // The shell claims a run before it opens the file, so after the file is gone the status is final.
        long next = status.started() + 1;
        abandoned = bash.unstage(next) && reread().started() < next;
        if (status.started() > 0) {
            run = new Run(status.started(), bash.statusTime(), null);
        }
        linesAtLastRun = status.lines();
        disturbed = true;
    }

    /** Looks at the status file, and returns the run that has newly ended. */
    public Optional<Run> refresh() {
        reread();
        if (linesWhenEntered != NONE && status.lines() > linesWhenEntered) {
            linesWhenEntered = NONE;
        }
        if (run == null || run.outcome().isPresent() || status.ended() < run.number()) {
            return Optional.empty();
        }
        Instant now = clock.instant();
        Instant written = bash.statusTime();
        Instant end = written.plus(NOTICED_LATE).isBefore(now) ? written : now;
        run.end(new Run.Outcome(
                status.runStatus(),
                status.directory(),
                end.isAfter(run.start()) ? Duration.between(run.start(), end) : Duration.ZERO));
        linesAtLastRun = status.lines();
        return Optional.of(run);
    }

    /** Stages a command for the trigger. Nothing changes until it is {@link #started}. */
    public Run stage(byte[] command) {
        Run next = new Run(status.started() + 1, clock.instant(), null);
        bash.stage(next.number(), command);
        return next;
    }

    public void started(Run next) {
        run = next;
        disturbed = false;
        abandoned = false;
    }

    /** Gives up the active run if the shell has not begun it, so that it never will. Returns whether it did. */
    public boolean withdraw() {
        if (run != null && reread().started() < run.number()) {
            bash.unstage(run.number());
            if (reread().started() < run.number()) {
                run = null;
                abandoned = true;
                disturbed = true;
                return true;
            }
        }
        return false;
    }

    /** Deletes a run's file, before it starts or after it ends. */
    public void discard(Run staged) {
        bash.unstage(staged.number());
    }

    /** Someone typed, so the shell may be doing something that no run accounts for. */
    public void typed(boolean enteredLine) {
        disturbed = true;
        if (enteredLine && activeRun().isEmpty()) {
            linesWhenEntered = status.lines();
        }
    }

    public Optional<Run> lastRun() {
        return Optional.ofNullable(run);
    }

    public Optional<Run> activeRun() {
        return lastRun().filter(last -> last.outcome().isEmpty());
    }

    /** Whether a run or a typed line has begun and not ended. */
    public boolean isOccupied() {
        return activeRun().isPresent() || linesWhenEntered != NONE;
    }

    /** Whether only the kernel can confirm that it is at its prompt. */
    public boolean isDisturbed() {
        return disturbed;
    }

    /** Whether the last command was given up before it started. */
    public boolean isAbandoned() {
        return abandoned;
    }

    /** The status of whichever ended last, a run or a typed line. */
    public Optional<Integer> lastStatus() {
        if (status.lines() > linesAtLastRun) {
            return Optional.of(status.lineStatus());
        }
        return status.ended() > 0 ? Optional.of(status.runStatus()) : Optional.empty();
    }

    /** A person's lines are none of the agent's business. */
    public void forgetTypedLines() {
        linesAtLastRun = status.lines();
    }

    public ShellStatus status() {
        return status;
    }

    private ShellStatus reread() {
        status = bash.status().orElse(status);
        return status;
    }
}
