package dev.baton.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.baton.contract.BackendKind;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Input;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.contract.WriteOutcome;
import dev.baton.detect.Foreground;
import dev.baton.detect.Prompt;
import dev.baton.detect.Question;
import dev.baton.output.LogSearch;
import dev.baton.output.Recording;
import dev.baton.shell.Greeting;
import dev.baton.shell.NestedShell;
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

    private static final long LOOK_NANOS = 20_000_000;

    private final Terminal terminal;
    private final Caller caller;
    private final long deadline;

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
        if (!await("shows no shell's prompt", this::readiness)) {
            greet();
        }
        synchronized (terminal) {
            terminal.shells().acknowledge();
        }
        // The banner and the greeting are no part of the next command's output.
        Report.skipUnread(terminal, caller);
    }

    /** True at the prompt of Baton's own shell, false at one that may be any shell's, and empty before either. */
    private Optional<Boolean> readiness() {
        synchronized (terminal) {
            if (terminal.shells().isTyping()) {
                terminal.forgetNestedShell();
            }
            if (terminal.refresh() == State.IDLE) {
                // A nested shell that seems idle may have gone unnoticed, so it is asked all the same.
                return Optional.of(!terminal.shells().isNested());
            }
        }
        Inspection inspection = Inspection.of(terminal);
        Foreground foreground = inspection.occupant();
        String line = terminal.pane()
                .flatMap(pane -> pane.screen(Turn.AGENT, false))
                .map(Question::lineAtCursor)
                .orElse("");
        Prompt prompt = inspection.prompt();
        boolean asks = prompt != null
                && (prompt.kind() != Prompt.Kind.INPUT || LABEL.matcher(line).matches());
        boolean still = terminal.output()
                .recording()
                .modified()
                .plus(Vigil.IDLE)
                .isBefore(terminal.services().clock().instant());
        if (asks || (foreground == Foreground.OTHER && (prompt != null || still))) {
            throw new BatonException(
                    ErrorCode.BUSY,
                    Refusals.quoted(terminal)
                            + (asks
                                    ? " is at a question"
                                    : " is running " + requireNonNullElse(inspection.foreground(), "a program"))
                            + ", not at a shell's prompt, so nothing was typed",
                    "See it with: baton snapshot " + Refusals.word(terminal));
        }
        boolean atPrompt = foreground != Foreground.OTHER && (prompt != null || (still && line.endsWith(" ")));
        return Optional.of(false).filter(_ -> atPrompt);
    }

    private void greet() {
        Greeting greeting = new Greeting("b" + Tokens.random(6));
        Recording recording = terminal.output().recording();
        LogSearch search = new LogSearch(recording, recording.end());
        type(greeting.family());
        MatchResult family =
                await("did not answer as a shell would", () -> search.last(greeting.token(), greeting.familyAnswer()));
        type(greeting.details(family));
        Greeting.Answer answer = Greeting.read(await(
                "is not a shell that Baton knows", () -> search.last(greeting.token(), greeting.detailsAnswer())));
        if (answer.own()) {
            await("has lost its prompt", () -> Optional.of(terminal.refresh()).filter(State.IDLE::equals));
            return;
        }
        terminal.forgetNestedShell(answer.earlier());
        long from = recording.end();
        NestedShell shell = new NestedShell(greeting.token(), answer.dialect(), recording, from);
        terminal.hideTyping();
        try {
            type(shell.installation(terminal.row().nonce()));
            await("has a " + answer.dialect().label() + " that did not take Baton's set-up", shell::status);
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
                                + "; on a slow link, give a longer --timeout");
            }
            terminal.changes().await(seen, LOOK_NANOS);
        }
    }
}
