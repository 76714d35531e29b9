package dev.baton.backend.zellij;

import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Launch;
import dev.baton.contract.OneShot;
import dev.baton.contract.Pause;
import dev.baton.contract.Processes;
import dev.baton.contract.Resources;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Windows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A Zellij session for each terminal.
 *
 * <p>Each has a folder of its own for its socket, cache and log. So none of the user's sessions is ever called, and no
 * call can probe another server while it starts, which can crash it.
 */
public final class ZellijSessions implements Windows {
    private static final Duration EXIT_LIMIT = Duration.ofSeconds(2);

    @Override
    public String check(Environment environment, Path directory) {
        return ZellijSession.REQUIREMENT.find(environment, directory).version();
    }

    @Override
    public Window open(Launch launch, List<String> argv, Runnable awaitStart) {
        Path folder = launch.files().folder().resolve("zellij");
        // The socket's folder is relative, since the whole path may be too long for a socket.
        ZellijSession session = new ZellijSession(
                ZellijSession.REQUIREMENT.find(launch.environment(), launch.directory()),
                launch.id().value(),
                folder,
                Map.of(
                        ZellijSession.SOCKET_FOLDER,
                        ".",
                        "TMPDIR",
                        folder.toString(),
                        "XDG_CACHE_HOME",
                        folder.toString(),
                        "XDG_DATA_HOME",
                        folder.toString(),
                        "BATON_PANE_DIRECTORY",
                        launch.directory().toString(),
                        "BATON_PANE_UMASK",
                        launch.umask(),
                        "SHELL",
                        launch.caller().get("SHELL").orElse("/bin/sh")));
        folder.toFile().mkdir();
        Path shell = Resources.install(ZellijSessions.class, "shell.sh", folder);
        shell.toFile().setExecutable(true);
        Resources.replace(folder.resolve("config.kdl"), Configuration.of(shell, launch.caller(), launch.directory()));
        Resources.replace(folder.resolve("session.kdl"), Layouts.fill("session.kdl", launch.title(), argv));
        session.save(launch.files());
        Window window = new OwnSession(session, launch.files());
        try {
            OneShot started = session.call("--config", "config.kdl", "attach", "--create-background", session.name());
            if (started.failed()) {
                throw BatonException.unavailable(
                        "Zellij did not start: "
                                + (started.complaint() + started.out()).strip().replaceAll("\\s+", " "),
                        Configuration.usersFile(launch.caller(), launch.directory())
                                        .map(file -> "Check " + file
                                                + ", which follows Baton's own lines in config.kdl; or choose")
                                        .orElse("Choose")
                                + " another --backend.");
            }
            awaitStart.run();
            Processes.note(serverNote(launch.files()), Origin.of(launch.files()).server());
            if (!isMarked(session, launch.id())) {
                throw BatonException.unavailable(
                        "Zellij does not list the terminal's pane", "See what works with: baton doctor");
            }
            return window;
        } catch (BatonException e) {
            window.close();
            throw e;
        }
    }

    @Override
    public Optional<Window> find(TerminalId id, TerminalFiles files) {
        return ZellijSession.load(files).map(session -> new OwnSession(session, files));
    }

    private static boolean isMarked(ZellijSession session, TerminalId id) {
        return !session.addressesPanes()
                || Pause.until(EXIT_LIMIT, () -> session.paneMarked(id).isPresent());
    }

    private static Path serverNote(TerminalFiles files) {
        return files.folder().resolve("zellij.server");
    }

    private record OwnSession(ZellijSession session, TerminalFiles files) implements Window {
        @Override
        public List<String> attachCommand(List<String> direct) {
            // Whatever their settings, closing their window must not end the terminal, nor the wheel type.
            return session.clientCommand(
                    "attach", session.name(), "options", "--on-force-close", "detach", "--mouse-mode", "true");
        }

        @Override
        public List<String> limits() {
            return List.of();
        }

        /** The session ends with the terminal's pane, unless a person has added others. */
        @Override
        public void close() {
            if (!Pause.until(Duration.ofMillis(100), () -> Files.exists(serverNote(files)) && server().isEmpty())) {
                session.call("delete-session", "--force", session.name());
                Pause.until(EXIT_LIMIT, () -> server().isEmpty());
                server().ifPresent(ProcessHandle::destroyForcibly);
            }
        }

        private Optional<ProcessHandle> server() {
            return Processes.noted(serverNote(files));
        }
    }
}
