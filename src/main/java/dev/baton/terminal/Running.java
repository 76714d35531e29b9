package dev.baton.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.Input;
import dev.baton.contract.Pause;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.contract.WriteOutcome;
import dev.baton.detect.Foreground;
import dev.baton.os.Proc;
import dev.baton.shell.Run;
import dev.baton.shell.ShellSession;
import dev.baton.store.KeyStore;
import dev.baton.store.Place;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs commands in shells. */
public final class Running {
    /**
     * A command to run.
     *
     * @param open whether to open the shell if there is none
     * @param key makes a repeat of this call rejoin the first
     */
    public record Request(
            Address address,
            ByteBuffer command,
            boolean open,
            @Nullable String key,
            Goal goal) {}

    /** A shell that was typed at needs a moment to get back to its prompt. */
    private static final Duration PROMPT_PATIENCE = Duration.ofMillis(100);

    private static final Duration SLOW_PROMPT_PATIENCE = Duration.ofSeconds(2);

    private final Registry registry;
    private final Opening opening;
    private final KeyStore keys;

    Running(Registry registry, Opening opening, KeyStore keys) {
        this.registry = registry;
        this.opening = opening;
        this.keys = keys;
    }

    public Progress run(Request request, Caller caller) {
        byte[] command = checked(request);
        // Before --open can replace it: the first call may be what ended the shell.
        Optional<Vigil.Subject> rejoined =
                registry.find(request.address()).flatMap(terminal -> rejoin(terminal, request, command));
        Vigil.Subject subject = rejoined.orElseGet(() -> {
            registry.find(request.address()).filter(_ -> request.open()).ifPresent(Running::refuseToReplaceNested);
            Terminal terminal =
                    request.open() ? opening.shell(request.address(), caller) : registry.get(request.address());
            synchronized (terminal) {
                return rejoin(terminal, request, command).orElseGet(() -> start(terminal, request, command));
            }
        });
        return new Vigil(subject, request.goal(), caller).await();
    }

    private Vigil.Subject start(Terminal terminal, Request request, byte[] command) {
        ShellSession shell = requireIdleShell(terminal);
        Place from = terminal.bookmark().unread();
        long logEnd = terminal.output().recording().end();
        Run run =
                new Run(terminal.shells().nextRun(), terminal.services().clock().instant(), null);
        List<Input> trigger = shell.stage(run, command);
        boolean nested = terminal.shells().isNested();
        WriteOutcome outcome = new WriteOutcome.Refused();
        try {
            if (request.key() != null) {
                keys.add(terminal.row().id(), request.key(), digest(terminal, command), from, run.number());
            }
            if (nested) {
                terminal.hideTyping();
            }
            outcome =
                    terminal.pane().map(pane -> pane.write(Turn.AGENT, trigger)).orElse(outcome);
        } finally {
            if (outcome instanceof WriteOutcome.Refused) {
                shell.discard(run);
                keys.removeRun(terminal.row().id(), run.number());
                if (nested) {
                    terminal.showTyping();
                }
            }
        }
        if (outcome instanceof WriteOutcome.Refused) {
            throw Refusals.afterRefusal(terminal);
        }
        terminal.runStarted(run, request.key() != null, logEnd);
        terminal.shells().typed(nested ? new String(command, ISO_8859_1) : "");
        if (outcome instanceof WriteOutcome.Uncertain(String cause)) {
            throw Refusals.uncertain(terminal, cause);
        }
        return subject(terminal, request, from, run, Vigil.After.RUN);
    }

    /** A new local shell would get a command that was meant for a remote one. */
    private static void refuseToReplaceNested(Terminal terminal) {
        synchronized (terminal) {
            if (terminal.refresh().hasEnded() && terminal.shells().expectsNested()) {
                throw Refusals.ended(terminal);
            }
        }
    }

    private static ShellSession requireIdleShell(Terminal terminal) {
        State state = Refusals.requireWritable(terminal);
        if (terminal.identifying().get()) {
            throw Refusals.busy(terminal);
        }
        boolean idle = state == State.IDLE
                || (terminal.shell().filter(shell -> !shell.isOccupied()).isPresent()
                        && Pause.until(
                                isDrawingPrompt(terminal) ? SLOW_PROMPT_PATIENCE : PROMPT_PATIENCE,
                                () -> terminal.refresh() == State.IDLE));
        if (terminal.shells().hasVanished()) {
            throw Refusals.vanished(terminal);
        }
        if (idle) {
            return terminal.shell().orElseThrow();
        }
        Inspection inspection = Inspection.of(terminal);
        // Behind a relay that is known to lead to a shell, a command at work is just that.
        boolean atWork =
                terminal.shells().isNested() && terminal.activeRun().isPresent() && inspection.state() != State.WAITING;
        throw inspection.occupant() == Foreground.OTHER || atWork
                ? Refusals.busy(terminal)
                : Refusals.unknownShell(terminal, inspection.foreground());
    }

    /** The programs that a prompt calls stay in the shell's process group, and commands do not. */
    private static boolean isDrawingPrompt(Terminal terminal) {
        return Proc.SYSTEM
                .stat(terminal.pid().orElse(0))
                .filter(shell -> shell.group() == shell.foregroundGroup())
                .isPresent();
    }

    private Optional<Vigil.Subject> rejoin(Terminal terminal, Request request, byte[] command) {
        if (request.key() == null) {
            return Optional.empty();
        }
        synchronized (terminal) {
            terminal.refresh();
            return keys.find(terminal.row().id(), request.key(), Set.of(digest(terminal, command)))
                    .map(first -> {
                        KeyStore.Ending ending = first.ending();
                        Run run = ending == null
                                ? terminal.lastRun()
                                        .filter(last -> last.number() == first.run())
                                        .orElseThrow(() -> Refusals.uncertain(
                                                terminal, "the nested shell of the first call with this key ended"))
                                : new Run(
                                        first.run(),
                                        Instant.EPOCH,
                                        new Run.Outcome(ending.status(), ending.directory(), ending.duration()));
                        return subject(terminal, request, first.start(), run, Vigil.After.NOTHING);
                    });
        }
    }

    private static Vigil.Subject subject(Terminal terminal, Request request, Place from, Run run, Vigil.After after) {
        return new Vigil.Subject(terminal, from, run, after, terminal.isOwnedBy(request.address()));
    }

    private static String digest(Terminal terminal, byte[] command) {
        return Tokens.digest(terminal.row().nonce() + " run " + new String(command, ISO_8859_1), 16);
    }

    private static byte[] checked(Request request) {
        if (request.key() != null) {
            Limits.requireLine("key", request.key(), Limits.TEXT_LENGTH);
        }
        if (request.command().remaining() > Limits.COMMAND_BYTES) {
            throw BatonException.invalid(
                    "the command is longer than " + Limits.COMMAND_BYTES / Limits.MIB + " MiB",
                    "Put it in a script and run that.");
        }
        byte[] command = new byte[request.command().remaining()];
        request.command().duplicate().get(command);
        if (new String(command, ISO_8859_1).indexOf('\0') >= 0) {
            throw BatonException.invalid(
                    "the command contains a NUL byte, which no shell can read",
                    "If it came from a file, save that as UTF-8.");
        }
        return command;
    }
}
