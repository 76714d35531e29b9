package dev.baton.terminal;

import dev.baton.shell.Run;
import dev.baton.shell.ShellSession;
import dev.baton.terminal.Goal.Until;
import dev.baton.terminal.Progress.Reason;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Waits for what is already under way in a terminal. */
public final class Waiting {
    /** An unrecorded terminal raises no event when its program ends, or when the caller goes. */
    private static final long UNRECORDED_LOOK_NANOS = 50_000_000;

    private final Registry registry;

    Waiting(Registry registry) {
        this.registry = registry;
    }

    public Progress await(Address address, Goal goal, Caller caller) {
        Terminal terminal = registry.get(address);
        boolean consumes = terminal.isOwnedBy(address);
        Turns.follow(terminal);

        if (goal.until() == Until.HANDBACK
                || (terminal.ownership().isHuman()
                        && (terminal.row().isPersonsProgram() || goal.until() == Until.EXIT))) {
            long start = System.nanoTime();
            Reason reason = awaitPerson(terminal, goal.timeout(), caller);
            if (goal.until() == Until.HANDBACK || reason != Reason.HANDBACK) {
                return afterPerson(terminal, reason, goal, consumes ? caller : null);
            }
            Duration left = goal.timeout().minusNanos(System.nanoTime() - start);
            return await(address, new Goal(goal.until(), goal.text(), left, goal.maxBytes()), caller);
        }
        Vigil vigil;
        synchronized (terminal) {
            Refusals.requireAgents(terminal);
            if (!terminal.refresh().hasEnded()
                    && terminal.shell().filter(ShellSession::isAbandoned).isPresent()) {
                throw Refusals.neverStarted(terminal);
            }
            vigil = new Vigil(
                    new Vigil.Subject(
                            terminal,
                            terminal.bookmark().unread(),
                            unreportedRun(terminal),
                            Vigil.After.NOTHING,
                            consumes),
                    goal,
                    caller);
        }
        return vigil.await();
    }

    private static Reason awaitPerson(Terminal terminal, Duration timeout, Caller caller) {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (true) {
            long seen = terminal.changes().version();
            State state = terminal.refresh();
            if (terminal.isClosed()) {
                Refusals.requireAgents(terminal);
            }
            if (state == State.LOST) {
                throw Refusals.ended(terminal);
            }
            if (state == State.EXITED) {
                return Reason.ENDED;
            }
            if (terminal.ownership().hasNews()) {
                return Reason.HANDBACK;
            }
            if (terminal.services().stopping().get()) {
                return Reason.INTERRUPTED;
            }
            long left = deadline - System.nanoTime();
            if (left <= 0 || caller.isGone()) {
                return Reason.TIMEOUT;
            }
            terminal.changes().await(seen, Math.min(left, UNRECORDED_LOOK_NANOS));
        }
    }

    /** The state found afresh. While the person still holds the terminal, that is its exit status at most. */
    private static Progress afterPerson(Terminal terminal, Reason reason, Goal goal, @Nullable Caller reader) {
        Report report = new Report(
                terminal, terminal.bookmark().unread(), goal.maxBytes(), UnaryOperator.identity(), _ -> false);
        Inspection inspection = Inspection.of(terminal);
        boolean held = terminal.ownership().isHuman();
        if (!held) {
            report.catchUp();
        }
        Run run = held || inspection.state() != State.IDLE ? null : unreportedRun(terminal);
        Integer status =
                run == null ? null : run.outcome().map(Run.Outcome::status).orElse(null);
        Inspection shown = held && inspection.state() == State.IDLE
                ? new Inspection(terminal, State.RUNNING, null, null)
                : inspection;
        Progress progress =
                report.finish(new Report.Ending(reason, shown, run, status), () -> {}, held ? null : reader);
        if (reader != null && (reason == Reason.HANDBACK || reason == Reason.ENDED) && !reader.isGone()) {
            synchronized (terminal) {
                terminal.own(terminal.ownership().collected());
            }
        }
        return progress;
    }

    private static @Nullable Run unreportedRun(Terminal terminal) {
        return terminal.lastRun()
                .filter(run -> run.number() != terminal.bookmark().reported())
                .orElse(null);
    }
}
