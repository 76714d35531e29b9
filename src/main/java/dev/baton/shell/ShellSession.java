package dev.baton.shell;

import dev.baton.contract.Input;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one shell is doing, kept in step with its reports. The terminal's lock guards it. */
public final class ShellSession {
    /** File times are coarse, so they are used only for an end that nobody was there to see. */
    private static final Duration NOTICED_LATE = Duration.ofMillis(100);

    private static final long NONE = -1;

    private final Channel channel;
    private final InstantSource clock;
    private ShellStatus status = ShellStatus.UNWRITTEN;
    private @Nullable Run run;
    private long linesWhenEntered = NONE;
    private long linesAtLastRun = 1;
    private boolean disturbed;
    private boolean abandoned;

    public ShellSession(Channel channel, InstantSource clock) {
        this.channel = channel;
        this.clock = clock;
    }

    /** Picks up where another daemon left off. A command that it staged but never started will never run. */
    public void recover() {
        reread();
        // The shell claims a run before it opens the file, so after the file is gone the status is final.
        long next = status.started() + 1;
        abandoned = channel.unstage(next) && reread().started() < next;
        if (status.started() > 0) {
            run = new Run(status.started(), channel.statusTime(), null);
        }
        linesAtLastRun = status.lines();
        disturbed = true;
    }

    /** Reads its last report, and returns the run that has newly ended. */
    public Optional<Run> refresh() {
        reread();
        if (linesWhenEntered != NONE && status.lines() > linesWhenEntered) {
            linesWhenEntered = NONE;
        }
        if (run == null || run.outcome().isPresent() || status.ended() < run.number()) {
            return Optional.empty();
        }
        Instant now = clock.instant();
        Instant written = channel.statusTime();
        Instant end = written.plus(NOTICED_LATE).isBefore(now) ? written : now;
        run.end(new Run.Outcome(
                status.runStatus(),
                status.directory(),
                end.isAfter(run.start()) ? Duration.between(run.start(), end) : Duration.ZERO));
        linesAtLastRun = status.lines();
        return Optional.of(run);
    }

    /** For a nested shell that was last given this run, or none. */
    public void resume(long lastRun) {
        run = lastRun == 0 ? null : new Run(lastRun, clock.instant(), null);
        linesAtLastRun = reread().lines();
    }

    public Dialect dialect() {
        return channel.dialect();
    }

    /** Returns the keys that start a command. Nothing changes until it is {@link #started}. */
    public List<Input> stage(Run next, byte[] command) {
        return channel.stage(next.number(), command);
    }

    /** Ends the active run of a nested shell that is no more, and returns it. {@code around} is the shell that saw it go. */
    public Optional<Run> cutOff(boolean missed, Optional<ShellSession> around) {
        Optional<Run> cut = activeRun();
        cut.ifPresent(active -> {
            if (isStarting() || around.isEmpty()) {
                active.interrupt(missed ? Run.Interruption.MISSED : Run.Interruption.UNKNOWN);
            } else {
                active.interrupt(Run.Interruption.LEFT);
                active.end(new Run.Outcome(
                        around.get().lastStatus().orElse(0),
                        around.get().status().directory(),
                        Duration.between(active.start(), clock.instant())));
            }
        });
        return cut;
    }

    /** Whether it has been given a run and has not begun it. */
    public boolean isStarting() {
        return run != null && status.started() < run.number();
    }

    public void started(Run next) {
        run = next;
        disturbed = false;
        abandoned = false;
    }

    /** Gives up the active run if the shell has not begun it, so that it never will. Returns whether it did. */
    public boolean withdraw() {
        if (run != null && channel instanceof ShellFiles && reread().started() < run.number()) {
            channel.unstage(run.number());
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
        channel.unstage(staged.number());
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
        status = channel.status().orElse(status);
        return status;
    }
}
