package dev.baton.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Launch;
import dev.baton.contract.Screen;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.events.Event;
import dev.baton.output.Mark;
import dev.baton.shell.ShellLaunch;
import dev.baton.store.Bookmark;
import dev.baton.store.TerminalRow;
import dev.baton.store.TerminalStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens terminals. */
public final class Opening {
    /**
     * A terminal to open.
     *
     * @param name null to have one chosen
     * @param program an exact argv, or empty for a shell
     * @param directory null for the caller's
     * @param backend null for the caller's default
     * @param here in the multiplexer session that the caller sits in
     * @param rc whether the shell reads the user's files
     */
    public record Request(
            @Nullable String name,
            String scope,
            List<String> program,
            @Nullable String directory,
            Map<String, String> variables,
            Size size,
            long logLimit,
            boolean forPerson,
            @Nullable String backend,
            boolean here,
            String shell,
            boolean rc) {
        static Request shell(Address address, @Nullable String backend) {
            return new Request(
                    address.nameOrId(),
                    address.scope(),
                    List.of(),
                    null,
                    Map.of(),
                    Size.DEFAULT,
                    Limits.LOG_BYTES,
                    false,
                    backend,
                    false,
                    DEFAULT_SHELL,
                    false);
        }
    }

    public static final String DEFAULT_SHELL = "bash";

    private static final Duration START_LIMIT = Duration.ofSeconds(15);
    private static final long START_LOOK_NANOS = 2_000_000;

    /** These describe the caller's own terminal or shell, and would mislead a program in another. */
    private static final Set<String> NOT_INHERITED = Set.of(
            "TERM",
            "TERMCAP",
            "COLUMNS",
            "LINES",
            "TMUX",
            "TMUX_PANE",
            "STY",
            "ZELLIJ",
            "ZELLIJ_PANE_ID",
            "ZELLIJ_SESSION_NAME",
            "SHELLOPTS",
            "BASHOPTS",
            "_");

    private final Services services;
    private final Registry registry;
    private final Closing closing;
    private final Naming naming;

    Opening(Services services, Registry registry, Naming naming, Closing closing) {
        this.services = services;
        this.registry = registry;
        this.naming = naming;
        this.closing = closing;
    }

    public TerminalStatus open(Request request, Caller caller) {
        return Inspection.of(naming.claim(
                        request.name(),
                        stem(request.program()),
                        request.scope(),
                        (name, vacate) -> start(name, request, vacate, caller)))
                .status();
    }

    /** The live terminal at this address, or a new shell there. */
    Terminal shell(Address address, Caller caller) {
        return naming.findOrClaim(address, (name, vacate) -> start(name, Request.shell(address, null), vacate, caller));
    }

    /** Registers a terminal to which {@code start} gives a pane. A failure leaves nothing. */
    Terminal create(TerminalRow row, Consumer<Terminal> start) {
        Terminal terminal = new Terminal(new TerminalStore.Stored(row, Bookmark.START, null), services);
        // Stored first: if the daemon dies now, the next one still knows the pane as its own.
        services.store().add(row);
        try {
            Files.createDirectories(terminal.files().log());
            Files.createFile(terminal.files().visited());
            start.accept(terminal);
        } catch (IOException | RuntimeException e) {
            closing.abandon(terminal);
            throw e instanceof IOException io ? new UncheckedIOException(io) : (RuntimeException) e;
        }
        registry.add(terminal);
        terminal.publish(Event.Type.OPENED, null, null);
        return terminal;
    }

    private Terminal start(String name, Request request, Runnable vacate, Caller caller) {
        if (request.logLimit() < Limits.SMALLEST_LOG_BYTES) {
            throw BatonException.invalid("the log limit is under 1M", "Give 1M or more.");
        }
        Path directory = directory(request, caller);
        Caller.Inheritance inherited = caller.inheritance();
        Choosing.Choice choice =
                Choosing.choose(services.backends(), request.backend(), request.here(), inherited, caller.directory());
        Environment environment = inherited.environment().with(request.variables());
        ShellLaunch shell = request.program().isEmpty()
                ? ShellLaunch.find(request.shell(), request.rc(), environment, caller.directory())
                : null;
        if (shell == null) {
            checkProgram(request.program().getFirst(), environment, directory);
        }
        vacate.run();

        TerminalRow row = new TerminalRow(
                TerminalId.random(),
                name,
                request.scope(),
                choice.kind(),
                choice.placement(),
                choice.fallback(),
                shell == null ? null : shell.dialect().label(),
                request.forPerson(),
                Tokens.random(6),
                request.size(),
                directory.toString(),
                request.logLimit(),
                services.clock().instant());
        Terminal opened = create(row, terminal -> {
            launch(terminal, request, shell, inherited);
            awaitStart(terminal, request.rc());
            if (shell != null && shell.printsAtStart() && !request.forPerson()) {
                Report.skipUnread(terminal, caller);
            }
        });
        Optional.ofNullable(choice.fallback()).ifPresent(caller::remark);
        return opened;
    }

    private void launch(Terminal terminal, Request request, @Nullable ShellLaunch shell, Caller.Inheritance inherited) {
        TerminalRow row = terminal.row();
        Path directory = Path.of(row.directory());
        Environment environment = inherited.environment().without(NOT_INHERITED).with(request.variables());
        try {
            if (shell != null) {
                environment = shell.prepare(
                        terminal.files().folder(),
                        environment,
                        request.variables().keySet(),
                        row.nonce());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Launch launch = new Launch(
                row.id(),
                row.name(),
                shell == null ? request.program() : shell.argv(),
                directory,
                environment.with(Map.of("BATON_TERMINAL", row.id().value(), Terminal.TREE_VARIABLE, row.nonce())),
                inherited.environment(),
                inherited.umask(),
                row.size(),
                terminal.files(),
                terminal.mark(Mark.Kind.EXIT, 0),
                row.forPerson());
        synchronized (terminal) {
            terminal.attach(
                    services.backends().backend(row.backend(), row.placement()).open(launch, Turns.listener(terminal)));
            if (row.forPerson()) {
                terminal.own(
                        Ownership.AGENT.requested(null, null, services.clock().instant()));
            }
        }
    }

    /** Input that came before the shell's first prompt could be thrown away by it. */
    private static void awaitStart(Terminal terminal, boolean rc) {
        long deadline = System.nanoTime() + START_LIMIT.toNanos();
        terminal.logWatch().acquire();
        try {
            while (System.nanoTime() - deadline < 0) {
                long seen = terminal.changes().version();
                synchronized (terminal) {
                    boolean ended = terminal.refresh().hasEnded();
                    if (terminal.shell()
                            .map(shell -> shell.status().isReady())
                            .orElseGet(() -> terminal.pid().isPresent())) {
                        return;
                    }
                    if (ended) {
                        break;
                    }
                }
                terminal.changes().await(seen, START_LOOK_NANOS);
            }
        } finally {
            terminal.logWatch().release();
        }
        String shown = terminal.pane()
                .flatMap(pane -> pane.screen(Turn.AGENT, false))
                .map(Screen::text)
                .orElse("")
                .strip();
        throw new BatonException(
                ErrorCode.BACKEND_UNAVAILABLE,
                (rc
                                ? "the shell's rc files did not lead to its prompt within " + START_LIMIT.toSeconds()
                                        + " seconds"
                                : "the terminal did not start")
                        + (shown.isEmpty() ? "" : ": " + shown),
                rc
                        ? "One of them waits, exits or starts another program. Mend it, or leave out --rc."
                        : "Check that the shell works with this environment.");
    }

    private static Path directory(Request request, Caller caller) {
        Path directory = caller.directory()
                .resolve(requireNonNullElse(request.directory(), ""))
                .normalize();
        if (!Files.isDirectory(directory) || !Files.isExecutable(directory)) {
            String fault = Files.isDirectory(directory)
                    ? "may not be entered"
                    : Files.exists(directory) ? "is not a folder" : "does not exist";
            throw BatonException.invalid("'" + directory + "' " + fault, "Give --cwd a folder that exists.");
        }
        return directory;
    }

    private static void checkProgram(String program, Environment environment, Path directory) {
        if (environment.which(program, directory).isEmpty()) {
            throw BatonException.invalid(
                    program.contains("/")
                            ? "'" + program + "' is not an executable file"
                            : "there is no program '" + program + "' on PATH",
                    "Give a program and its arguments as separate words; for shell syntax use: baton run NAME --open -- COMMAND");
        }
    }

    private static String stem(List<String> program) {
        String stem = program.isEmpty() ? "shell" : program.getFirst().replaceAll(".*/|[^\\w.+]", "");
        return stem.isEmpty() || stem.length() > Limits.NAME_LENGTH / 2 ? "job" : stem;
    }
}
