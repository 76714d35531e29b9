package dev.baton.smoke;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
    void findsTheSameShellAfterBeingKilled() {
        baton.run("KEPT=yes; echo returned");
        long shell = baton.status().number("pid");
        baton.killDaemon();
        baton.run("echo $KEPT $$").gave(0, "yes " + shell + "\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void findsARunsWholeOutputAfterBeingKilled(boolean endsMeanwhile) {
        Pending caller = baton.startJson(
                "run",
                "work",
                "--open",
                "--",
                "echo one; touch started; " + RunTest.GATE + "; echo two; touch ended; (exit 3)");
        Eventually.holds(() -> Files.exists(baton.project().resolve("started")));
        baton.killDaemon();
        caller.result().failed("uncertain", 123);
        if (!endsMeanwhile) {
            baton.json("run", "work", "--", "true").failed("busy", 122);
        }
        baton.write("go", "");
        Eventually.holds(() -> Files.exists(baton.project().resolve("ended")));
        baton.json("wait", "work").gave(3, "one\ntwo\n");
    }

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

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void reportsTerminalsLostWithTheirServer(boolean daemonToo) {
        baton.run("true");
        if (daemonToo) {
            baton.killDaemon();
        }
        Baton.kill(
                Long.parseLong(baton.tmux("display-message -p '#{pid}'").out().strip()));
        // Pane ids start again, so this one gets the id that "work" had.
        baton.call("open", "stranger").exited(0);
        baton.status().in("lost");
        baton.json("run", "work", "--", "touch wrong").failed("lost", 120);
        baton.json("snapshot", "work").failed("lost", 120);
        baton.call("close", "work").exited(0);
        baton.json("run", "stranger", "--", "ls").gave(0, "");
    }

    @Test
    void endsAWaitWhenTheServerIsKilled() {
        Pending caller = baton.startJson("run", "work", "--open", "--", "touch started; sleep 600");
        Eventually.holds(() -> Files.exists(baton.project().resolve("started")));
        Baton.kill(
                Long.parseLong(baton.tmux("display-message -p '#{pid}'").out().strip()));
        caller.result().failed("lost", 120);
    }

    @Test
    void recoversFromALostControlClientAndADeletedSocket() throws IOException {
        baton.run("KEPT=yes");
        Baton.kill(Long.parseLong(
                baton.tmux("list-clients -F '#{client_pid}'").out().strip()));
        baton.status().in("idle");
        baton.killDaemon();
        Files.delete(baton.home().resolve("run/tmux.sock"));
        baton.run("echo $KEPT").gave(0, "yes\n");
    }

    @Test
    void isReplacedByARebuildThatKeepsTheTerminals() {
        baton.with("FROM", Baton.CHECKOUT.toString())
                .shell(
                        "mkdir -p copy/target/dist && cp -a \"$FROM\"/{bin,libexec} copy && cp -aH \"$FROM/target/dist/current\" copy/target/dist")
                .exited(0);
        Baton copy = baton.through(baton.project().resolve("copy/bin/baton").toString());
        copy.run("KEPT=yes");
        long old = copy.daemonPid();
        baton.shell("touch copy/target/dist/current/baton.jar");
        copy.run("echo $KEPT").gave(0, "yes\n");
        assertThat(copy.daemonPid()).isNotEqualTo(old);
        Eventually.holds(() -> !Baton.isAlive(old));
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
