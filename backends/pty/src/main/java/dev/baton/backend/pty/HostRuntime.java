package dev.baton.backend.pty;

import dev.baton.backend.pty.host.AttachMain;
import dev.baton.backend.pty.host.HostMain;
import dev.baton.contract.TerminalId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * How this build starts its other processes.
 *
 * @param folder holds the hosts' sockets and their complaints
 * @param java the command up to the class's name, with no options
 * @param hostOptions the JVM options of a host
 * @param wakeCommand starts a daemon, for a person who hands back while none is running
 */
public record HostRuntime(Path folder, List<String> java, List<String> hostOptions, List<String> wakeCommand) {
    Path socket(TerminalId id) {
        return folder.resolve(id + ".sock");
    }

    /** The host then waits for its charter. */
    Process startHost() throws IOException {
        List<String> argv = new ArrayList<>(java);
        argv.addAll(hostOptions);
        argv.add(HostMain.class.getName());
        return new ProcessBuilder(argv)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("daemon.log").toFile()))
                .start();
    }

    /** It starts in the socket's folder, whose path may be too long for a socket or not in the person's locale. */
    List<String> attachCommand(TerminalId id, boolean watchOnly) {
        List<String> argv =
                new ArrayList<>(List.of("/bin/sh", "-c", "cd \"$0\" && LC_ALL=C.UTF-8 exec \"$@\"", folder.toString()));
        argv.addAll(java);
        argv.addAll(List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                AttachMain.class.getName(),
                socket(id).getFileName().toString(),
                watchOnly ? "watch" : "type"));
        return argv;
    }
}
