package dev.baton.daemon;

import dev.baton.backend.pty.HostRuntime;
import dev.baton.backend.pty.PtyBackend;
import dev.baton.backend.tmux.TmuxAdopter;
import dev.baton.backend.tmux.TmuxBackend;
import dev.baton.backend.tmux.TmuxWindows;
import dev.baton.backend.zellij.ZellijAdopter;
import dev.baton.backend.zellij.ZellijSessions;
import dev.baton.backend.zellij.ZellijTabs;
import dev.baton.cli.Console;
import dev.baton.config.Home;
import dev.baton.contract.BackendKind;
import dev.baton.contract.Backends;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Puts the backends together. */
final class Wiring {
    private static final Path JAR = Path.of(System.getProperty("java.class.path"));
    private static final List<String> JAVA =
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", JAR.toString());

    private Wiring() {}

    static List<String> mcpServer(Home home, Console caller) {
        return Stream.of(
                        List.of("/usr/bin/env", "LC_ALL=C.UTF-8"),
                        JAVA,
                        List.of(
                                "@" + caller.launcher().resolveSibling("../libexec/jvm.options"),
                                (Build.IS_REHEARSAL ? "-XX:AOTCacheOutput=" : "-XX:AOTCache=")
                                        + JAR.resolveSibling("mcp.aot"),
                                McpMain.class.getName(),
                                home.root().toString(),
                                caller.launcher().toString(),
                                caller.directory().toString(),
                                caller.inheritance().environment().get("LC_ALL").orElse("")))
                .flatMap(List::stream)
                .toList();
    }

    /** {@code wakeCommand} starts a daemon, for a person who hands back while none is running. */
    static Backends backends(Home home, Path launcher, List<String> wakeCommand) {

        Path natives = JAR.resolveSibling("native");
        HostRuntime hosts = new HostRuntime(
                home.run(),
                JAVA,
                List.of(
                        "@" + launcher.resolveSibling("../libexec/host.options"),
                        (Build.IS_REHEARSAL ? "-XX:AOTCacheOutput=" : "-XX:AOTCache=") + JAR.resolveSibling("host.aot"),
                        "-Djna.boot.library.path=" + natives,
                        "-Dpty4j.preferred.native.folder=" + natives),
                wakeCommand);
        return new Backends(
                Map.of(
                        BackendKind.TMUX,
                        new TmuxBackend(home.run(), wakeCommand),
                        BackendKind.ZELLIJ,
                        new PtyBackend(hosts, new ZellijSessions()),
                        BackendKind.PTY,
                        new PtyBackend(hosts, null)),
                Map.of(
                        BackendKind.TMUX,
                        new PtyBackend(hosts, new TmuxWindows()),
                        BackendKind.ZELLIJ,
                        new PtyBackend(hosts, new ZellijTabs())),
                Map.of(BackendKind.TMUX, new TmuxAdopter(), BackendKind.ZELLIJ, new ZellijAdopter()));
    }
}
