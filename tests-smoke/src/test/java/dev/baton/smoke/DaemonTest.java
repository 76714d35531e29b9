package dev.baton.smoke;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Pending;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DaemonTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @Test
    void startsOnceForTwentyFirstCalls() {
        Set<String> shells = Stream.generate(() -> baton.startJson("open")).limit(20).toList().stream()
                .map(caller -> caller.result().exited(0).text("name"))
                .collect(Collectors.toSet());
        assertThat(shells).hasSize(20);
        String daemons =
                "for p in $(pgrep -x java); do [ \"$(readlink /proc/$p/cwd)\" = \"$BATON_HOME/run\" ] && echo $p; done";
        Eventually.asserted(() -> assertThat(baton.shell(daemons).out()).isEqualTo(baton.daemonPid() + "\n"));
    }

    @Test
    void staysOnlyForCommandsThatNeedIt() {
        assertThat(baton.json("daemon", "status").is("running")).isFalse();
        baton.call("--help");
        Eventually.holds(() -> Files.notExists(baton.home().resolve("run/endpoint")));
        baton.run("KEPT=yes");
        long pid = baton.daemonPid();
        assertThat(baton.json("daemon", "stop").is("running")).isFalse();
        Eventually.holds(() -> !Baton.isAlive(pid));
        baton.run("echo $KEPT").gave(0, "yes\n");
    }

    @Test
    void leavesWhenIdle() {
        baton.with("BATON_JAVA_OPTIONS", "-Dbaton.idle=300ms").run("KEPT=yes");
        Eventually.holds(() -> Files.notExists(baton.home().resolve("run/endpoint")));
        baton.run("echo $KEPT").gave(0, "yes\n");
    }

    @Test
    void givesNothingWithoutTheCookie() throws IOException {
        baton.run("true");
        int port = Integer.parseInt(
                Files.readString(baton.home().resolve("run/endpoint")).split(" ", -1)[0]);
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream().write(("0".repeat(32) + "\n").getBytes(UTF_8));
            assertThat(socket.getInputStream().readAllBytes()).isEmpty();
        }
    }

    @Test
    void tellsAnImpostorOnAStalePortNothingButTheOldCookie() throws Exception {
        baton.run("KEPT=yes");
        String[] endpoint =
                Files.readString(baton.home().resolve("run/endpoint")).split(" ", -1);
        baton.killDaemon();
        Pending caller;
        try (ServerSocket impostor =
                new ServerSocket(Integer.parseInt(endpoint[0]), 1, InetAddress.getLoopbackAddress())) {
            caller = baton.startJson("run", "work", "--", "echo $KEPT");
            try (Socket socket = impostor.accept()) {
                socket.getOutputStream().write("\nguess\n".getBytes(UTF_8));
                assertThat(socket.getInputStream().readAllBytes())
                        .asString(UTF_8)
                        .isEqualTo(endpoint[1] + "\n");
            }
        }
        caller.result().gave(0, "yes\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "ip link set lo up"})
    void tellsASandboxedCallerSoAndIsNotHarmed(String setUp) throws IOException {
        Needs.that(baton.shell("unshare -rn ip link").status() == 0, "unshare -rn or ip does not work");
        Baton sandboxed =
                baton.through("unshare", "-rn", "sh", "-c", setUp + "; exec \"$0\" \"$@\"", Baton.LAUNCHER.toString());
        baton.run("KEPT=yes");
        String endpoint = Files.readString(baton.home().resolve("run/endpoint"));
        sandboxed.json("cleanup", "--all").failed("sandboxed", 125);
        assertThat(sandboxed.call("list").err()).startsWith("baton: ").contains("sandbox");
        assertThat(baton.home().resolve("run/endpoint")).hasContent(endpoint);

        baton.killDaemon();
        sandboxed.json("cleanup", "--all").failed("sandboxed", 125);
        baton.run("echo $KEPT").gave(0, "yes\n");
    }

    @Test
    void isNotStartedInsideAnAgentsSandbox() {
        baton.with("CODEX_SANDBOX", "seatbelt").json("list").failed("sandboxed", 125);
        assertThat(baton.home()).doesNotExist();
    }
}
