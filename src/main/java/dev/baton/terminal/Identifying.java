package dev.baton.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.baton.contract.BackendKind;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Input;
import dev.baton.contract.Screen;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.contract.WriteOutcome;
import dev.baton.detect.Foreground;
import dev.baton.detect.Prompt;
import dev.baton.detect.Question;
import dev.baton.output.LogSearch;
import dev.baton.shell.Dialect;
import dev.baton.shell.Greeting;
import dev.baton.shell.NestedShell;
import dev.baton.shell.Run;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds out which shell has a terminal, and makes it the one that runs commands. */
final class Identifying {
    /** A question's label, which no shell's prompt resembles. */
    private static final Pattern LABEL = Pattern.compile(".*[:?] ?");

    private static final Pattern SHELL_PROMPT = Pattern.compile(".*(?:[$#❯]|(?<!\\d)%|[~/].*>) ");

    /** After a hand-back the screen is blank. Ctrl-L asks a line editor for its prompt, and Ctrl-U takes it back from others. */
    private static final List<Input> REDRAW = List.of(new Input.Typed("\014\025"));

    private static final long LOOK_NANOS = 20_000_000;

    private enum Whose {
        OWN,
        UNKNOWN
    }

    private final Terminal terminal;
    private final Caller caller;
    private final long deadline;
    private boolean redrawn;

    private Identifying(Terminal terminal, Duration timeout, Caller caller) {
        this.terminal = terminal;
        this.caller = caller;
        this.deadline = System.nanoTime() + timeout.toNanos();
    }

    static TerminalStatus identify(Terminal terminal, Duration timeout, Caller caller) {
        Turns.follow(terminal);
        if (terminal.row().isAdopted() && terminal.row().backend() == BackendKind.ZELLIJ) {
            throw new BatonException(
                    ErrorCode.UNKNOWN_SHELL,
                    "an adopted Zellij pane has no byte stream to carry a shell's reports",
                    "Use send, or open a terminal with: baton open --here");
        }
        if (!terminal.identifying().compareAndSet(false, true)) {
            throw Refusals.busy(terminal);
        }
        terminal.logWatch().acquire();
        try {
            new Identifying(terminal, timeout, caller).establish();
        } finally {
            terminal.logWatch().release();
            terminal.identifying().set(false);
        }
        return Inspection.of(terminal).status();
    }

    private void establish() {
        boolean keepsResult = await("shows no shell's prompt", this::prompt) == Whose.UNKNOWN && greet();
        synchronized (terminal) {
            terminal.shells().acknowledge();
        }
        if (!keepsResult) {
            // The banner and the greeting are no part of the next command's output.
            Report.skipUnread(terminal, caller);
        }
    }

    /** Empty while no prompt shows. */
    private Optional<Whose> prompt() {
        boolean atWork;
        synchronized (terminal) {
            if (terminal.shells().isTyping()) {
                terminal.forgetNestedShell();
            }
            if (terminal.refresh() == State.IDLE) {
                // A nested shell that seems idle may have gone unnoticed, so it is asked all the same.
                return Optional.of(terminal.shells().isNested() ? Whose.UNKNOWN : Whose.OWN);
            }
            atWork = terminal.shells().isNested() && terminal.activeRun().isPresent();
        }
        Inspection inspection = Inspection.of(terminal);
        Foreground foreground = inspection.occupant();
        Screen screen = terminal.pane()
                .flatMap(pane -> pane.screen(Turn.AGENT, false))
                .orElseThrow(() -> Refusals.afterRefusal(terminal));
        String line = Question.lineAtCursor(screen);
        Prompt prompt = inspection.prompt();
        boolean asks = prompt != null
                && (prompt.kind() != Prompt.Kind.INPUT || LABEL.matcher(line).matches());
        boolean still = terminal.output()
                .recording()
                .modified()
                .plus(Vigil.IDLE)
                .isBefore(terminal.services().clock().instant());
        if (foreground != Foreground.OTHER
                && screen.text().isEmpty()
                && terminal.ownership().handoff() != null
                && !redrawn) {
            redrawn = true;
            type(REDRAW);
            return Optional.empty();
        }
        // Behind a relay only its looks tell a further shell from the command that is known to run there.
        boolean plausible = foreground == Foreground.SHELL
                || (foreground == Foreground.RELAY
                        && (!atWork || SHELL_PROMPT.matcher(line).matches()));
        if (asks || (!plausible && (prompt != null || still) && (foreground == Foreground.OTHER || !line.isEmpty()))) {
            throw new BatonException(
                    ErrorCode.BUSY,
                    Refusals.quoted(terminal)
                            + (asks
                                    ? " is at a question"
                                    : " is running "
                                            + (atWork
                                                    ? "a command"
                                                    : requireNonNullElse(inspection.foreground(), "a program")))
                            + ", not at a shell's prompt, so nothing was typed",
                    "See it with: baton snapshot " + Refusals.word(terminal));
        }
        return plausible && (prompt != null || (still && line.endsWith(" ")))
                ? Optional.of(Whose.UNKNOWN)
                : Optional.empty();
    }

    /** Returns whether it brought the end of a run to light, whose result is still to be fetched. */
    private boolean greet() {
        Optional<Run> pending = terminal.activeRun();
        Greeting greeting = new Greeting("b" + Tokens.random(6));
        LogSearch search = new LogSearch(
                terminal.output().recording(), terminal.output().recording().end());
        type(greeting.family());
        MatchResult family =
                await("did not answer as a shell would", () -> search.last(greeting.token(), greeting.familyAnswer()));
        type(greeting.details(family));
        Greeting.Answer answer = Greeting.read(await(
                "is not a shell that Baton knows", () -> search.last(greeting.token(), greeting.detailsAnswer())));
        if (answer.own()) {
            await("has lost its prompt", () -> Optional.of(terminal.refresh()).filter(State.IDLE::equals));
        } else if (pending.isPresent() && stillReports(answer.earlier())) {
            LogSearch rest = search.rest();
            await("has lost its prompt", () -> rest.last(answer.earlier(), Pattern.compile(answer.earlier() + ";")));
        } else {
            terminal.forgetNestedShell(answer.earlier());
            setUp(greeting.token(), answer.dialect());
            return false;
        }
        return pending.isPresent();
    }

    private boolean stillReports(String token) {
        synchronized (terminal) {
            return terminal.refresh() == State.IDLE && terminal.shells().isInnermost(token);
        }
    }

    private void setUp(String token, Dialect dialect) {
        long from = terminal.output().recording().end();
        NestedShell shell = new NestedShell(
                token, dialect, terminal.files(), terminal.output().recording(), from);
        terminal.hideTyping();
        try {
            type(shell.installation(terminal.row().nonce()));
            await("has a " + dialect.label() + " that did not take Baton's set-up", shell::status);
        } finally {
            terminal.showTyping();
        }
        synchronized (terminal) {
            terminal.refresh();
            terminal.shells().enter(shell, from);
        }
    }

    private void type(List<Input> inputs) {
        synchronized (terminal) {
            Refusals.requireWritable(terminal);
            long logEnd = terminal.output().recording().end();
            WriteOutcome outcome =
                    terminal.pane().map(pane -> pane.write(Turn.AGENT, inputs)).orElseGet(WriteOutcome.Refused::new);
            if (outcome instanceof WriteOutcome.Refused) {
                throw Refusals.afterRefusal(terminal);
            }
            terminal.wrote(logEnd);
        }
    }

    private <T> T await(String failure, Supplier<Optional<T>> look) {
        while (true) {
            long seen = terminal.changes().version();
            Refusals.requireWritable(terminal);
            Optional<T> found = look.get();
            if (found.isPresent()) {
                return found.get();
            }
            if (System.nanoTime() - deadline >= 0
                    || caller.isGone()
                    || terminal.services().stopping().get()) {
                throw new BatonException(
                        ErrorCode.UNKNOWN_SHELL,
                        Refusals.quoted(terminal) + " " + failure,
                        "See it with: baton snapshot " + Refusals.word(terminal)
                                + ". Enter may bring a prompt back, and a slow link needs a longer --timeout");
            }
            terminal.changes().await(seen, LOOK_NANOS);
        }
    }
}
