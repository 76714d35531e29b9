package dev.baton.backend.tmux;

import static dev.baton.backend.tmux.TmuxSyntax.word;

import dev.baton.backend.tmux.ControlClient.Disconnected;
import dev.baton.contract.Backend;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Launch;
import dev.baton.contract.Pane;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Turn;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One session per terminal, on a server of Baton's own. A pane is ours only if it carries the terminal's id. */
public final class TmuxBackend implements Backend {
    private static final Logger LOG = LoggerFactory.getLogger(TmuxBackend.class);
    private static final String PANE_FORMAT = "'#{pane_id} #{pane_pid} #{pane_tty} #{@baton_turn} #{@baton_id}'";

    private record Listed(String pane, long leader, Path tty, String turn, String id) {
        static Listed parse(String line) {
            String[] fields = line.split(" ", 5);
            return new Listed(fields[0], Long.parseLong(fields[1]), Path.of(fields[2]), fields[3], fields[4]);
        }
    }

    private final TmuxServer server;
    private final Map<TerminalId, Runnable> listeners = new ConcurrentHashMap<>();
    private @Nullable Map<String, Listed> foundAtStart;

    /** {@code wakeCommand} starts a daemon, for a person who hands back while none is running. */
    public TmuxBackend(Path folder, List<String> wakeCommand) {
        this.server = new TmuxServer(folder, wakeCommand, this::notified);
    }

    @Override
    public String check(Environment environment, Path directory) {
        return server.check(environment, directory).version();
    }

    @Override
    public Pane open(Launch launch, Runnable listener) {
        server.start(launch.environment(), launch.directory());
        String failure;
        try {
            Optional<Reply> reply = server.send(creation(launch));
            if (reply.isPresent() && !reply.get().failed()) {
                return pane(Listed.parse(reply.get().lines().getLast()), listener);
            }
            failure = reply.map(Reply::error).orElse("its server ended");
        } catch (Disconnected e) {
            failure = e.getMessage();
        }
        server.ask("kill-session -t =" + launch.id());
        throw new BatonException(
                ErrorCode.BACKEND_UNAVAILABLE,
                "tmux could not start the terminal: " + failure,
                "Close terminals that you no longer need, and try again.");
    }

    @Override
    public synchronized Optional<Pane> find(TerminalId id, TerminalFiles files, Runnable listener) {
        if (foundAtStart == null) {
            foundAtStart = list();
        }
        return Optional.ofNullable(foundAtStart.remove(id.value())).map(listed -> pane(listed, listener));
    }

    @Override
    public void close() {
        listeners.clear();
        server.close();
    }

    /** One line, which tmux runs before it reads from the new pane: the recording misses nothing. */
    private String creation(Launch launch) {
        String target = " -t =" + launch.id() + ":";
        String size = " -x " + launch.size().columns() + " -y " + launch.size().rows();
        StringBuilder line = new StringBuilder("new-session -d -n baton -s " + launch.id() + size);
        launch.wrapperEnvironment()
                .entries()
                .forEach(variable -> line.append(" -e ").append(word(variable)));
        line.append(" --");
        launch.wrapper().forEach(argument -> line.append(' ').append(word(argument)));
        return line + " ; "
                + TmuxPane.marking(
                        target, launch.id(), launch.forPerson() ? Turn.REQUESTED : Turn.AGENT, launch.files())
                + " ; set-option -p" + target + " @baton_title " + TmuxSyntax.label(launch.title())
                + (launch.forPerson() ? "" : " ; " + TmuxPane.startRecording(target))
                + " ; set-option" + target + " key-table baton"
                + " ; resize-window" + target + size
                + " ; display-message -p" + target + " " + PANE_FORMAT;
    }

    private Pane pane(Listed listed, Runnable listener) {
        TerminalId id = new TerminalId(listed.id());
        listeners.put(id, listener);
        return new OwnTmuxPane(server, id, listed.pane(), listed.leader(), listed.tty(), () -> listeners.remove(id));
    }

    private Map<String, Listed> list() {
        Map<String, Listed> panes = new HashMap<>();
        server.ask("list-panes -a -F " + PANE_FORMAT)
                .filter(reply -> !reply.failed())
                .ifPresent(reply ->
                        reply.lines().stream().map(Listed::parse).forEach(listed -> panes.put(listed.id(), listed)));
        return panes;
    }

    /** A key binding cannot send a message, so keys.conf renames the hub's window instead. */
    private void notified(String notification) {
        boolean relevant = notification.startsWith("%window-renamed ")
                || notification.startsWith("%unlinked-window-close ")
                || notification.equals(ControlClient.ENDED);
        if (relevant && !listeners.isEmpty()) {
            Thread.startVirtualThread(this::tellListeners);
        }
    }

    private void tellListeners() {
        try {
            Map<TerminalId, Runnable> known = Map.copyOf(listeners);
            Map<String, Listed> panes = list();
            known.forEach((id, listener) -> {
                Listed listed = panes.get(id.value());
                if (listed == null) {
                    listeners.remove(id);
                }
                if (listed == null || TmuxSyntax.turn(listed.turn()) != Turn.AGENT) {
                    Thread.startVirtualThread(listener);
                }
            });
        } catch (BatonException e) {
            LOG.warn("Cannot list the panes: {}", e.getMessage());
        }
    }
}
