package dev.baton.backend.tmux;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.backend.tmux.ControlClient.Disconnected;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.OneShot;
import dev.baton.contract.Pause;
import dev.baton.contract.Resources;
import dev.baton.contract.ShellWords;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Baton's private tmux server, and the connection to it.
 *
 * <p>The control client sits in a hub session that ends with it, so the server leaves by itself when it has no
 * terminal and no daemon. The folder holds its socket, its configuration and a note of which process it is.
 */
final class TmuxServer implements Commander {
    private static final String SOCKET = "tmux.sock";
    private static final String HUB = "baton-hub";
    /** The shorter of Linux's and macOS's limits. */
    private static final int LONGEST_SOCKET_PATH = 103;

    private record Connection(TmuxProgram tmux, ControlClient client) {}

    private final Path folder;
    private final List<String> wakeCommand;
    private final Consumer<String> notifications;
    private @Nullable Connection connection;
    private @Nullable TmuxProgram checked;
    private boolean closed;

    TmuxServer(Path folder, List<String> wakeCommand, Consumer<String> notifications) {
        this.folder = folder;
        this.wakeCommand = wakeCommand;
        this.notifications = notifications;
    }

    private Path script(String name) {
        return folder.resolve(name);
    }

    /** The tmux that a new terminal of this caller's would be in. */
    synchronized TmuxProgram check(Environment environment, Path directory) {
        TmuxProgram.REQUIREMENT.locate(environment, directory);
        if (connection != null && !connection.client().isEnded()) {
            return connection.tmux();
        }
        checked = TmuxProgram.find(environment, directory);
        return checked;
    }

    /** Makes sure that a server runs, started if need be from the caller's own tmux. */
    synchronized void start(Environment environment, Path directory) {
        try {
            // A server that was killed a moment ago still seems connected until it is spoken to.
            if (ask("display-message -p ''").isEmpty()) {
                connection = connect(
                        checked != null && checked.file().equals(TmuxProgram.REQUIREMENT.locate(environment, directory))
                                ? checked
                                : TmuxProgram.find(environment, directory),
                        true);
            }
        } catch (Disconnected e) {
            throw unavailable("tmux did not start: " + e.getMessage());
        }
    }

    @Override
    public Optional<Reply> send(String commands) throws Disconnected {
        Optional<Connection> live = running();
        return live.isEmpty()
                ? Optional.empty()
                : Optional.of(live.get().client().request(commands));
    }

    /** Tries again if only the client was lost. */
    @Override
    public Optional<Reply> ask(String commands) {
        try {
            return send(commands);
        } catch (Disconnected _) {
            try {
                return send(commands);
            } catch (Disconnected e) {
                throw unavailable("tmux keeps dropping the connection: " + e.getMessage());
            }
        }
    }

    @Override
    public synchronized TmuxProgram program() {
        return requireNonNull(connection, "a pane implies a connection").tmux();
    }

    /** A command line for a client that may start in any folder. */
    List<String> clientCommand(List<String> arguments) {
        List<String> argv = new ArrayList<>();
        if (socketArgument().equals(SOCKET)) {
            argv.addAll(List.of("/bin/sh", "-c", "cd \"$0\" && exec \"$@\"", folder.toString()));
        }
        argv.addAll(List.of(program().file().toString(), "-u", "-N", "-S", socketArgument()));
        argv.addAll(arguments);
        return argv;
    }

    synchronized void close() {
        closed = true;
        if (connection != null) {
            connection.client().close();
        }
    }

    private synchronized Optional<Connection> running() {
        if (closed) {
            throw unavailable("the daemon is stopping");
        }
        if (connection != null && !connection.client().isEnded()) {
            return Optional.of(connection);
        }
        Optional<ServerNote> note = ServerNote.read(folder).filter(ServerNote::isAlive);
        if (note.isEmpty()) {
            return Optional.empty();
        }
        Path socket = folder.resolve(SOCKET);
        if (Files.notExists(socket)) {
            // This signal makes a server create its socket again.
            OneShot.run("/bin/sh", "-c", "kill -USR1 " + note.get().pid());
            Pause.until(Duration.ofSeconds(2), () -> Files.exists(socket));
        }
        try {
            connection = connect(note.get().tmux(), false);
            return Optional.of(connection);
        } catch (Disconnected e) {
            if (Pause.until(Duration.ofSeconds(1), () -> !note.get().isAlive())) {
                return Optional.empty();
            }
            throw unavailable(
                    "Baton's tmux server (process " + note.get().pid() + ") cannot be reached: " + e.getMessage());
        }
    }

    private Connection connect(TmuxProgram tmux, boolean mayStart) throws Disconnected {
        Resources.install(TmuxServer.class, "tmux.conf", folder);
        String keys = Resources.text(TmuxServer.class, "keys.conf");
        Resources.replace(script("keys.conf"), tmux.forwardsAnyKey() ? keys : NamedKeys.configuration(keys));
        List<String> argv =
                new ArrayList<>(List.of(tmux.file().toString(), "-u", "-S", socketArgument(), "-f", "/dev/null"));
        if (!mayStart) {
            argv.add("-N");
        }
        argv.addAll(
                List.of("-C", "new-session", "-A", "-s", HUB, "-f", "no-output", "--", "/bin/sh", "-c", "read -r _"));
        // The server keeps its first client's environment and hands it to every pane, so it gets next to none.
        ControlClient client = ControlClient.start(
                argv, folder, Map.of("PATH", requireNonNullElse(System.getenv("PATH"), "")), notifications);

        // Sourced at every connection, so that a newer Baton's bindings reach an older server.
        Reply reply = client.request("source-file " + TmuxSyntax.glob(script("tmux.conf")) + " ; source-file "
                + TmuxSyntax.glob(script("keys.conf"))
                + " ; set-option -t =" + HUB + ": destroy-unattached on"
                + " ; set-option -g @baton_wake "
                + TmuxSyntax.word(ShellWords.join(wakeCommand) + " >/dev/null 2>&1 || true")
                + (tmux.hidesPastesFromBindings() ? " ; set-option -s terminal-overrides[9] '*:Enbp@'" : "")
                + " ; display-message -p '#{pid}'");
        if (reply.failed()) {
            client.close();
            throw unavailable("tmux rejected Baton's configuration: " + reply.error());
        }
        ServerNote.write(folder, Long.parseLong(reply.lines().getLast()), tmux);
        return new Connection(tmux, client);
    }

    /** A path too long for a socket is given relative to the folder. */
    private String socketArgument() {
        String path = folder.resolve(SOCKET).toString();
        return path.getBytes(UTF_8).length <= LONGEST_SOCKET_PATH ? path : SOCKET;
    }

    private static BatonException unavailable(String message) {
        return new BatonException(ErrorCode.BACKEND_UNAVAILABLE, message, "Try again; baton list shows what is left.");
    }
}
