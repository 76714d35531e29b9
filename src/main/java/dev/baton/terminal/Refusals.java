package dev.baton.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.ShellWords;
import dev.baton.store.HandoffRow;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** The errors that a terminal's state causes. Each says what to do next. */
final class Refusals {
    private static final DateTimeFormatter CLOCK_TIME = DateTimeFormatter.ofPattern("HH:mm");

    private Refusals() {}

    /** Throws unless it is the agent's turn in a terminal that still exists. */
    static void requireAgents(Terminal terminal) {
        if (terminal.isClosed()) {
            throw new BatonException(
                    ErrorCode.NOT_FOUND,
                    quoted(terminal) + " was closed",
                    "Open it again with: baton open " + word(terminal));
        }
        if (terminal.ownership().isHuman()) {
            throw humanOwned(terminal);
        }
    }

    /** As {@link #requireAgents}, and its process must live. Returns its state. */
    static State requireWritable(Terminal terminal) {
        requireAgents(terminal);
        State state = terminal.refresh();
        if (state.hasEnded()) {
            throw ended(terminal);
        }
        return state;
    }

    /** Why the backend just refused an action. */
    static BatonException afterRefusal(Terminal terminal) {
        Turns.follow(terminal);
        if (terminal.pane().isEmpty()) {
            return ended(terminal);
        }
        return terminal.ownership().isHuman()
                ? humanOwned(terminal)
                : new BatonException(
                        ErrorCode.BUSY,
                        "a person has only just handed " + quoted(terminal) + " back; nothing was done",
                        "Try again.");
    }

    static BatonException humanOwned(Terminal terminal) {
        Handoff handoff = terminal.ownership().view();
        String since = handoff == null
                ? ""
                : " since " + CLOCK_TIME.format(handoff.since().atZone(ZoneId.systemDefault()));
        String wait = "Wait with: baton wait " + word(terminal) + " --until handback";
        return terminal.ownership().is(HandoffRow.State.REQUESTED)
                ? new BatonException(
                        ErrorCode.HUMAN_OWNED,
                        quoted(terminal) + " waits for a person" + since,
                        wait + "; or withdraw with: baton handoff " + word(terminal) + " --cancel")
                : new BatonException(ErrorCode.HUMAN_OWNED, quoted(terminal) + " is held by a person" + since, wait);
    }

    static BatonException ended(Terminal terminal) {
        String hint =
                "Its last output: baton read " + word(terminal) + "; a new terminal: baton open " + word(terminal);
        return terminal.exitCode() != null
                ? new BatonException(
                        ErrorCode.EXITED, quoted(terminal) + " has exited with status " + terminal.exitCode(), hint)
                : new BatonException(
                        ErrorCode.LOST,
                        quoted(terminal) + " is lost: its "
                                + terminal.row().backend().label()
                                + " session ended from outside",
                        hint);
    }

    static BatonException busy(Terminal terminal) {
        String name = word(terminal);
        return new BatonException(
                ErrorCode.BUSY,
                quoted(terminal) + (terminal.shell().isEmpty() ? " runs a program, not a shell," : " is busy,")
                        + " so nothing was typed",
                "Wait with: baton wait " + name + "; answer with: baton send " + name
                        + " TEXT --enter; interrupt with: baton send " + name + " --keys C-c");
    }

    static BatonException unknownShell(Terminal terminal, @Nullable String foreground) {
        return new BatonException(
                ErrorCode.UNKNOWN_SHELL,
                quoted(terminal) + " is in " + requireNonNullElse(foreground, "a program")
                        + ", where Baton knows no shell, so nothing was typed",
                "At a shell's prompt: baton identify " + word(terminal) + "; otherwise: baton wait " + word(terminal));
    }

    static BatonException vanished(Terminal terminal) {
        return new BatonException(
                ErrorCode.UNKNOWN_SHELL,
                "the nested shell of " + quoted(terminal)
                        + " has ended or lost its connection, so the command was not run",
                "Accept the shell that is there now, which may be the local one, with: baton identify " + word(terminal)
                        + "; then connect and identify again");
    }

    static BatonException uncertain(Terminal terminal, String cause) {
        return new BatonException(
                ErrorCode.UNCERTAIN,
                "the input may or may not have reached " + quoted(terminal) + ": " + cause,
                "Look before you repeat it: baton snapshot " + word(terminal));
    }

    static BatonException neverStarted(Terminal terminal) {
        return new BatonException(
                ErrorCode.UNCERTAIN,
                "the last command for " + quoted(terminal) + " did not start, and now never will",
                "Run it again.");
    }

    static String quoted(Terminal terminal) {
        return "'" + terminal.row().name() + "'";
    }

    /** The name as it goes into a command line. */
    static String word(Terminal terminal) {
        return ShellWords.quote(terminal.row().name());
    }
}
