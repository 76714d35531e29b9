package dev.baton.terminal;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Pane;
import dev.baton.contract.PaneState;
import dev.baton.contract.Screen;
import dev.baton.contract.Turn;
import dev.baton.detect.Probe;
import dev.baton.os.Desktop;
import dev.baton.store.HandoffRow;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Passes terminals between the agent and a person. */
public final class Handing {
    /** Agent CLIs set these for the commands that they run. */
    private static final List<String> AGENT_MARKERS = List.of(
            "CLAUDECODE",
            "CLAUDE_CODE_SESSION_ID",
            "CODEX_THREAD_ID",
            "CODEX_SANDBOX",
            "CODEX_CI",
            "GEMINI_CLI",
            "OPENCODE",
            "CURSOR_AGENT");

    private final Registry registry;
    private final InstantSource clock;

    Handing(Registry registry, InstantSource clock) {
        this.registry = registry;
        this.clock = clock;
    }

    public TerminalStatus request(Address address, String reason, boolean secret, Caller caller) {
        Limits.requireLine("reason", reason, Limits.TEXT_LENGTH);
        Terminal terminal = registry.get(address);
        if (secret && terminal.row().isAdopted()) {
            throw BatonException.invalid(
                    "Baton does not see the keys of an adopted pane, so their Enter cannot hand back",
                    "Leave out --secret.");
        }
        Environment environment = caller.inheritance().environment();
        synchronized (terminal) {
            Turns.follow(terminal);
            Turn from = terminal.ownership().is(HandoffRow.State.REQUESTED) ? Turn.REQUESTED : Turn.AGENT;
            if (from == Turn.AGENT) {
                Refusals.requireWritable(terminal);
            }
            Pane pane = livePane(terminal);
            Screen screen = pane.screen(from, false).orElseThrow(() -> Refusals.afterRefusal(terminal));
            pane.announce(reason, secret);
            if (!pane.pass(from, Turn.REQUESTED)) {
                throw Refusals.afterRefusal(terminal);
            }
            terminal.own(terminal.ownership()
                    .requested(
                            reason,
                            terminal.probe()
                                    .filter(_ -> secret)
                                    .flatMap(Probe::look)
                                    .map(evidence -> SecretPrompt.fingerprint(screen, evidence))
                                    .orElse(null),
                            clock.instant()));
        }
        Desktop.announce("Baton: " + terminal.row().name() + " needs you", reason, environment, caller.directory());
        return Inspection.brief(terminal).status();
    }

    public TerminalStatus cancel(Address address) {
        Terminal terminal = registry.get(address);
        synchronized (terminal) {
            Turns.follow(terminal);
            if (terminal.ownership().isHuman()) {
                if (giveBack(terminal, Turn.REQUESTED, null, Handback.Manner.WITHDRAWN)
                        .isPresent()) {
                    throw Refusals.afterRefusal(terminal);
                }
                terminal.own(Ownership.AGENT);
            }
        }
        return Inspection.of(terminal).status();
    }

    public TerminalStatus take(Address address, Caller caller) {
        requirePerson(caller, "take");
        Terminal terminal = registry.getInAnyScope(address);
        synchronized (terminal) {
            Turns.follow(terminal);
            Pane pane = livePane(terminal);
            if (!pane.pass(Turn.AGENT, Turn.HELD)) {
                pane.pass(Turn.REQUESTED, Turn.HELD);
            }
            Turns.follow(terminal);
        }
        return Inspection.brief(terminal).status();
    }

    public TerminalStatus handBack(Address address, @Nullable String note, boolean share, Caller caller) {
        if (note != null) {
            Limits.requireLine("note", note, Limits.TEXT_LENGTH);
        }
        requirePerson(caller, "handback");
        Terminal terminal = registry.getInAnyScope(address);
        if (terminal.pane()
                .filter(pane -> caller.tty().equals(Optional.of(pane.tty())))
                .isPresent()) {
            return handBackFromInside(terminal, note, share, caller);
        }
        return handBack(terminal, note, share);
    }

    /** The command line that puts a person in the terminal. */
    public List<String> attachCommand(Address address, boolean watchOnly) {
        Terminal terminal = registry.getInAnyScope(address);
        Turns.follow(terminal);
        return livePane(terminal).attachCommand(watchOnly);
    }

    /** This very call is the terminal's foreground and part of the person's turn, so it has to end first. */
    private TerminalStatus handBackFromInside(Terminal terminal, @Nullable String note, boolean share, Caller caller) {
        caller.afterReply(() -> {
            try {
                handBack(terminal, note, share);
            } catch (BatonException _) {
                // The status line tells them that they still have it, and why.
            }
        });
        return Inspection.brief(terminal).status();
    }

    private static TerminalStatus handBack(Terminal terminal, @Nullable String note, boolean share) {
        synchronized (terminal) {
            Turns.follow(terminal);
            if (!terminal.ownership().isHuman()) {
                throw BatonException.invalid(
                        "the agent already holds " + Refusals.quoted(terminal), "There is nothing to hand back.");
            }
            Turn from = terminal.ownership().is(HandoffRow.State.REQUESTED) ? Turn.REQUESTED : Turn.HELD;
            Optional<String> obstacle =
                    giveBack(terminal, from, note, share ? Handback.Manner.SHARED : Handback.Manner.PRIVATE);
            if (obstacle.isPresent()) {
                Turns.follow(terminal);
                throw new BatonException(
                        ErrorCode.HUMAN_OWNED,
                        Refusals.quoted(terminal) + " was not handed back",
                        obstacle.get() + ".");
            }
        }
        return Inspection.of(terminal).status();
    }

    /** Returns why the person still has the terminal, if they do. */
    private static Optional<String> giveBack(
            Terminal terminal, Turn from, @Nullable String note, Handback.Manner manner) {
        Pane pane = livePane(terminal);
        return (pane.pass(from, Turn.RETURNING) ? pane.state() : Optional.<PaneState>empty())
                .filter(state -> state.turn() == Turn.RETURNING)
                .map(state -> new Handback(terminal, pane, state).complete(note, manner))
                .orElse(Optional.of(Handback.TYPING));
    }

    private static Pane livePane(Terminal terminal) {
        return terminal.pane().orElseThrow(() -> Refusals.ended(terminal));
    }

    private void requirePerson(Caller caller, String command) {
        Environment environment = caller.inheritance().environment();
        Optional<Path> tty = caller.tty();
        Optional<String> inside = environment.get("BATON_TERMINAL");
        Optional<String> obstacle = tty.isEmpty()
                ? Optional.of("standard input is not a terminal")
                : AGENT_MARKERS.stream()
                        .filter(name -> environment.get(name).isPresent())
                        .findFirst()
                        .map(name -> name + " is set, as it is for an agent");
        for (Terminal terminal : registry.all()) {
            if (inside.equals(Optional.of(terminal.row().id().value()))
                    || terminal.pane()
                            .filter(pane -> tty.equals(Optional.of(pane.tty())))
                            .isPresent()) {
                Turns.follow(terminal);
                // Typing in an adopted pane goes unnoticed, so there a request is as far as a person's turn gets.
                if (!terminal.ownership().is(HandoffRow.State.HELD)
                        && !(terminal.row().isAdopted() && terminal.ownership().isHuman())) {
                    obstacle = Optional.of("it comes from " + Refusals.quoted(terminal) + ", which no person holds");
                }
            }
        }
        if (obstacle.isPresent()) {
            throw new BatonException(
                    ErrorCode.HUMAN_ONLY,
                    command + " is a person's command, and " + obstacle.get(),
                    "A person runs it in a terminal of their own, or attaches and uses its keys.");
        }
    }
}
