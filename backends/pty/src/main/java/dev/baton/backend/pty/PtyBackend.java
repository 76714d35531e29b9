package dev.baton.backend.pty;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.baton.backend.pty.host.Charter;
import dev.baton.backend.pty.host.HostMain;
import dev.baton.backend.pty.host.Wire;
import dev.baton.backend.pty.host.Wire.Message;
import dev.baton.contract.Backend;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Launch;
import dev.baton.contract.Pane;
import dev.baton.contract.Patience;
import dev.baton.contract.Pause;
import dev.baton.contract.Resources;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Windows;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Gives each terminal a host process of its own, and with {@link Windows} a multiplexer's pane that shows it. */
public final class PtyBackend implements Backend {
    /** What tmux gives its panes, so that programs behave alike on every backend. */
    private static final String TERM = "screen-256color";

    private static final Windows.Window NO_WINDOW = new Windows.Window() {
        @Override
        public List<String> attachCommand(List<String> direct) {
            return direct;
        }

        @Override
        public List<String> limits() {
            return List.of();
        }
    };

    private final HostRuntime runtime;
    private final @Nullable Windows windows;
    private final Set<HostLink> links = ConcurrentHashMap.newKeySet();

    public PtyBackend(HostRuntime runtime, @Nullable Windows windows) {
        this.runtime = runtime;
        this.windows = windows;
    }

    @Override
    public String check(Environment environment, Path directory) {
        return windows == null ? "built in" : windows.check(environment, directory);
    }

    /** The host's JVM starts up while the window opens, and the program starts only once both are there. */
    @Override
    public Pane open(Launch launch, Runnable listener) {
        Process host = null;
        Windows.Window window = NO_WINDOW;
        try {
            host = runtime.startHost();
            Path device = launch.files().folder().resolve("window.device");
            if (windows != null) {
                Path script = Resources.install(
                        PtyBackend.class, "window.sh", launch.files().folder());
                window = windows.open(
                        launch,
                        List.of("/bin/sh", script.toString(), launch.id().value()),
                        () -> {
                            if (!Pause.until(Patience.LIMIT, () -> Files.exists(device))) {
                                throw Patience.exhausted("the terminal's window");
                            }
                        });
            }
            charter(launch, windows == null ? "" : Files.readString(device).strip())
                    .writeTo(host.getOutputStream());
            String verdict;
            try (BufferedReader said = host.inputReader(UTF_8)) {
                verdict = said.readLine();
            }
            if (!HostMain.READY.equals(verdict)) {
                throw new IOException(requireNonNullElse(verdict, "its host process ended"));
            }
            return connect(launch.id(), launch.files(), window, listener);
        } catch (IOException | BatonException e) {
            Optional.ofNullable(host).ifPresent(Process::destroyForcibly);
            sweep(launch.id(), launch.files(), window);
            throw e instanceof BatonException known
                    ? known
                    : BatonException.unavailable(
                            "the terminal did not start: " + e.getMessage(),
                            "See " + runtime.folder().resolve("daemon.log"));
        }
    }

    @Override
    public Optional<Pane> find(TerminalId id, TerminalFiles files, Runnable listener) {
        Windows.Window window =
                windows == null ? NO_WINDOW : windows.find(id, files).orElse(NO_WINDOW);
        try {
            return Optional.of(connect(id, files, window, listener));
        } catch (IOException _) {
            sweep(id, files, window);
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        links.forEach(HostLink::release);
    }

    private Charter charter(Launch launch, String window) {
        List<String> environment = launch.wrapperEnvironment().with(Map.of("TERM", TERM)).entries().stream()
                .map(entry -> new String(entry, ISO_8859_1))
                .toList();
        return new Charter(
                launch.title(),
                launch.size(),
                launch.files(),
                runtime.socket(launch.id()),
                launch.forPerson(),
                window,
                launch.wrapper(),
                environment,
                runtime.wakeCommand());
    }

    private Pane connect(TerminalId id, TerminalFiles files, Windows.Window window, Runnable listener)
            throws IOException {
        Runnable sweep = () -> sweep(id, files, window);
        HostLink link = new HostLink(runtime.socket(id), listener, () -> {
            links.removeIf(HostLink::hasEnded);
            sweep.run();
            listener.run();
        });
        links.add(link);
        Message greeting = link.request(Message.of(Wire.Word.CONTROL))
                .orElseThrow(() -> new IOException("its host process ended"));
        return new HostedPane(id, runtime, link, window, greeting, sweep);
    }

    private void sweep(TerminalId id, TerminalFiles files, Windows.Window window) {
        runtime.socket(id).toFile().delete();
        try {
            // Ends a window that is still waiting for its host.
            FileChannel.open(
                            files.folder().resolve(Charter.LIFELINE), StandardOpenOption.READ, StandardOpenOption.WRITE)
                    .close();
        } catch (IOException _) {
            // There is no window.
        }
        window.close();
    }
}
