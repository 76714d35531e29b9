package dev.baton.os;

import dev.baton.contract.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.zeroturnaround.exec.ProcessExecutor;

/** Notifications on the person's desktop, where there is one. */
public final class Desktop {
    private static final Logger LOG = LoggerFactory.getLogger(Desktop.class);
    private static final String NOTIFIER = Libc.LINUX ? "notify-send" : "osascript";
    private static final List<String> SESSION_VARIABLES =
            List.of("DBUS_SESSION_BUS_ADDRESS", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "PATH");

    private Desktop() {}

    public static boolean canAnnounce(Environment environment, Path directory) {
        return environment.which(NOTIFIER, directory).isPresent();
    }

    /** Never blocks. The environment is the caller's, which knows the desktop session that the daemon does not. */
    public static void announce(String title, String body, Environment environment, Path directory) {
        environment.which(NOTIFIER, directory).ifPresent(program -> {
            List<String> argv = new ArrayList<>(List.of(program.toString()));
            if (Libc.LINUX) {
                // The body may be read as markup, after backslash escapes are.
                String text = body.replace("\\", "\\\\")
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;");
                argv.addAll(List.of("--app-name=Baton", "--", title, text));
            } else {
                argv.addAll(List.of(
                        "-e",
                        "on run argv",
                        "-e",
                        "display notification (item 2 of argv) with title (item 1 of argv)",
                        "-e",
                        "end run",
                        "--",
                        title,
                        body));
            }
            ProcessExecutor notifier = new ProcessExecutor(argv).timeout(10, TimeUnit.SECONDS);
            SESSION_VARIABLES.forEach(
                    name -> environment.get(name).ifPresent(value -> notifier.environment(name, value)));
            Thread.startVirtualThread(() -> {
                try {
                    notifier.execute();
                } catch (IOException | InterruptedException | TimeoutException e) {
                    LOG.warn("{} failed: {}", program, e.getClass().getSimpleName());
                }
            });
        });
    }
}
