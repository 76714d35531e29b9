package dev.baton.terminal;

import dev.baton.config.Limits;
import dev.baton.detect.Evidence;
import dev.baton.output.Mark;
import dev.baton.output.TextSink;
import dev.baton.output.TextWatch;
import dev.baton.shell.Run;
import dev.baton.shell.ShellSession;
import dev.baton.store.Place;
import dev.baton.terminal.Goal.Until;
import dev.baton.terminal.Progress.Reason;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One call's wait on a terminal.
 *
 * <p>It sleeps until the log grows or the terminal changes, and a command's end arrives that way as a mark. No event
 * tells that a program has blocked on input, so once the output pauses it also takes looks, at growing intervals.
 */
final class Vigil {
    private static final long MILLI = 1_000_000;
    private static final long FIRST_LOOK = 2 * MILLI;
    private static final long SLOW_LOOK = 40 * MILLI;
    private static final long SLOWEST_LOOK = 250 * MILLI;
    /** Output of this many bytes within a batch's time is a flood, which is cheaper to read in batches than at every write. */
    private static final long FLOOD_BYTES = 24 * Limits.KIB;

    private static final long FLOOD_BATCH = 8 * MILLI;

    /** Output that pauses this long is idle. */
    static final Duration IDLE = Duration.ofMillis(500);
    /** What a send allows a program that is plainly still at work, since the answer is usually near. */
    private static final Duration IDLE_AT_WORK = Duration.ofSeconds(2);

    /** What was written just before the wait. */
    enum After {
        NOTHING,
        RUN,
        SEND
    }

    /**
     * What the wait is about.
     *
     * @param run the command whose end is awaited; if null, a shell's return to its prompt is
     * @param consumes whether the output counts as read afterwards
     */
    record Subject(Terminal terminal, Place from, @Nullable Run run, After after, boolean consumes) {}

    private final Subject subject;
    private final Terminal terminal;
    private final Goal goal;
    private final Caller caller;
    private final @Nullable Run run;
    private final @Nullable TextWatch text;
    private final Report report;
    private final boolean awaitsPrompt;
    private final long linesBefore;

    private long lastOutput = System.nanoTime();
    private long lastLook = lastOutput;
    private long burstStart = lastOutput;
    private long burstBytes;
    private boolean listening;
    private boolean begun;
    private boolean promptWasStale;

    Vigil(Subject subject, Goal goal, Caller caller) {
        this.subject = subject;
        this.terminal = subject.terminal();
        this.goal = goal;
        this.caller = caller;
        this.run = goal.until() == Until.EXIT ? null : subject.run();
        LastInput input = terminal.lastInput();
        TextWatch watch = goal.text() == null
                ? null
                : new TextWatch(goal.text(), input.lines(), subject.from().offset() <= input.offset());
        this.text = watch;
        synchronized (terminal) {
            // With nothing to finish, text or a pause can only come from a background job, so those are waited for.
            this.awaitsPrompt = goal.until() != Until.EXIT
                    && (subject.after() != After.NOTHING
                            || !isSettled()
                            || (goal.text() == null && goal.until() != Until.IDLE));
            this.linesBefore = typedLines();
        }
        this.report = new Report(
                terminal,
                subject.from(),
                goal.maxBytes(),
                excerpt -> watch == null ? excerpt : both(excerpt, watch),
                this::endsAt);
    }

    Progress await() {
        long deadline = System.nanoTime() + goal.timeout().toNanos();
        boolean lookNow = subject.after() == After.NOTHING;
        listen(true);
        try {
            while (true) {
                long seen = terminal.changes().version();
                Refusals.requireAgents(terminal);
                long grown = report.transcript().advance();
                if (report.transcript().stop().isPresent()) {
                    return finish(Reason.ENDED, Inspection.brief(terminal));
                }
                long now = System.nanoTime();
                lastOutput = grown > 0 ? now : lastOutput;
                boolean matched = grown > 0 && matches();
                boolean late =
                        now - deadline >= 0 || terminal.services().stopping().get();
                if (matched
                        || late
                        || lookNow
                        || report.transcript().takeTurning()
                        || terminal.pane().isEmpty()
                        || now - nextLook() >= 0) {
                    Optional<Progress> result = look(now, late);
                    if (result.isPresent()) {
                        return result.get();
                    }
                    lookNow = false;
                }
                pause(seen, grown, Math.min(deadline - now, nextLook() - now));
            }
        } finally {
            listen(false);
        }
    }

    private Optional<Progress> look(long now, boolean late) {
        lastLook = now;
        Duration quiet = Duration.ofNanos(now - lastOutput);
        boolean noticesInput = goal.until() == Until.INPUT || goal.until() == Until.IDLE;
        Inspection inspection = noticesInput || late ? Inspection.of(terminal, quiet) : Inspection.brief(terminal);
        Refusals.requireAgents(terminal);
        refuseIfCutOff();
        if (hasEnded(inspection.state())) {
            report.catchUp();
            return Optional.of(finish(Reason.ENDED, inspection));
        }
        if (inspection.state() == State.LOST) {
            throw Refusals.ended(terminal);
        }
        if (inspection.state() == State.WAITING && noticesInput) {
            refuseIfNeverStarted();
            // Output still on its way means that the screen was not yet the prompt's. A background job's never ends.
            promptWasStale = report.catchUp() && !promptWasStale && !late;
            if (!promptWasStale) {
                return Optional.of(finish(matches() ? Reason.TEXT : Reason.INPUT, inspection));
            }
            lastOutput = System.nanoTime();
        }
        if (matches()) {
            return Optional.of(finish(Reason.TEXT, inspection));
        }
        if (goal.until() == Until.IDLE && !promptWasStale && quiet.compareTo(idleAfter(inspection)) >= 0) {
            return Optional.of(finish(Reason.QUIET, inspection));
        }
        if (late || caller.isGone()) {
            return Optional.of(
                    finish(terminal.services().stopping().get() ? Reason.INTERRUPTED : Reason.TIMEOUT, inspection));
        }
        return Optional.empty();
    }

    private boolean hasEnded(State state) {
        return state == State.EXITED || (run != null ? run.outcome().isPresent() : awaitsPrompt && state == State.IDLE);
    }

    /** A mark counts only once the files agree, so replayed output cannot end a wait. */
    private boolean endsAt(Mark mark) {
        begun |= run != null && mark.kind() == Mark.Kind.BEGIN && mark.number() == run.number();
        return switch (mark.kind()) {
            // A nested shell's last run ends with an earlier one of the shell around it.
            case END ->
                run != null
                        && (mark.number() == run.number() || (begun && mark.number() < run.number()))
                        && hasEnded(terminal.refresh());
            case BEGIN -> run != null && mark.number() > run.number() && hasEnded(terminal.refresh());
            case EXIT -> terminal.refresh() == State.EXITED;
            default -> false;
        };
    }

    private void refuseIfCutOff() {
        Run.Interruption how = interruption().orElse(Run.Interruption.LEFT);
        if (how != Run.Interruption.LEFT) {
            throw how == Run.Interruption.MISSED
                    ? Refusals.vanished(terminal)
                    : Refusals.uncertain(terminal, "its nested shell went away before it reported the command");
        }
    }

    private Optional<Run.Interruption> interruption() {
        return Optional.ofNullable(run).flatMap(Run::interruption);
    }

    /** A shell that waits although it has not begun the run has had its trigger taken by something else. */
    private void refuseIfNeverStarted() {
        synchronized (terminal) {
            ShellSession shell = terminal.shell().orElse(null);
            if (run != null && shell != null && shell.withdraw()) {
                terminal.services().keys().removeRun(terminal.row().id(), run.number());
                throw Refusals.neverStarted(terminal);
            }
        }
    }

    private Duration idleAfter(Inspection inspection) {
        Evidence evidence = inspection.evidence();
        boolean atWork = evidence != null
                && (evidence.reader() == Evidence.Reader.NONE
                        || (evidence.reader() == Evidence.Reader.TICKING
                                && terminal.lastInput().endsInEscape()));
        return subject.after() == After.SEND && atWork ? IDLE_AT_WORK : IDLE;
    }

    private Progress finish(Reason reason, Inspection inspection) {
        Refusals.requireAgents(terminal);
        return report.finish(
                new Report.Ending(
                        reason == Reason.ENDED && interruption().isPresent() ? Reason.LEFT : reason,
                        inspection,
                        run,
                        reason == Reason.ENDED ? status() : null),
                () -> {},
                subject.consumes() ? caller : null);
    }

    private @Nullable Integer status() {
        if (run != null) {
            return run.outcome().map(Run.Outcome::status).orElse(null);
        }
        synchronized (terminal) {
            // Text that was sent without Enter has ended nothing.
            boolean endedNothing = subject.after() == After.SEND && typedLines() == linesBefore;
            return terminal.shell()
                    .filter(_ -> !endedNothing)
                    .flatMap(ShellSession::lastStatus)
                    .orElse(null);
        }
    }

    /** Whether it is a shell whose last command has ended and been reported. */
    private boolean isSettled() {
        return subject.run() == null && terminal.refresh() == State.IDLE;
    }

    private long typedLines() {
        return terminal.shell().map(shell -> shell.status().lines()).orElse(0L);
    }

    private boolean matches() {
        return text != null && text.matches(report.transcript());
    }

    /** Soon after output pauses, then ever more rarely; and now and then even if it never pauses. */
    private long nextLook() {
        long quiet = lastLook - lastOutput;
        if (quiet < 0) {
            return lastLook + Math.min(FIRST_LOOK - quiet, SLOWEST_LOOK);
        }
        return lastLook + Math.clamp(quiet / 2, FIRST_LOOK, Math.clamp(quiet / 100, SLOW_LOOK, SLOWEST_LOOK));
    }

    private void pause(long seen, long grown, long nanos) {
        long now = System.nanoTime();
        burstBytes = now - burstStart < FLOOD_BATCH ? burstBytes + grown : grown;
        burstStart = burstBytes == grown ? now : burstStart;
        if (grown > 0 && (burstBytes >= FLOOD_BYTES || (!listening && grown >= FLOOD_BYTES / 8))) {
            listen(false);
            terminal.changes().await(seen, FLOOD_BATCH);
        } else if (listening) {
            terminal.changes().await(seen, nanos);
        } else {
            // What came while nobody listened has to be read before the next sleep.
            listen(true);
        }
    }

    private void listen(boolean wanted) {
        if (wanted && !listening) {
            terminal.logWatch().acquire();
        } else if (!wanted && listening) {
            terminal.logWatch().release();
        }
        listening = wanted;
    }

    private static TextSink both(TextSink one, TextSink other) {
        return (text, length, ends) -> {
            one.accept(text, length, ends);
            other.accept(text, length, ends);
        };
    }
}
