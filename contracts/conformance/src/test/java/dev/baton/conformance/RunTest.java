package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest extends OnEveryBackend {
    /** Blocks until the test creates the file "go". */
    static final String GATE = "until [ -e go ]; do sleep 0.02; done";

    @Test
    void keepsStateAndPrintsOutputUndecorated() {
        assertThat(baton.call("run", "work", "--open", "--", "cd /tmp && export A=1"))
                .isEqualTo(new Result(0, "", ""));
        assertThat(baton.call("run", "work", "--", "echo", "\"$PWD $A\";", "false"))
                .isEqualTo(new Result(1, "/tmp 1\n", ""));
        assertThat(baton.run("true").text("cwd")).isEqualTo("/tmp");
    }

    @Test
    void neverOpensAShellUnasked() {
        baton.json("run", "work", "--", "true").failed("not_found", 120);
        assertThat(baton.call("run", "work", "--", "true").err()).startsWith("baton: no terminal 'work'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"echo last; exit 7", "exec sh -c 'echo last; exit 7'"})
    void reportsTheEndOfTheShell(String command) {
        baton.run(command).in("exited").gave(7, "last\n");
        baton.json("run", "work", "--", "true").failed("exited", 120);
        assertThat(baton.status().in("exited").number("exit_code")).isEqualTo(7);
        baton.run("echo fresh").gave(0, "fresh\n");
    }

    @Test
    void goesOnAfterATimeoutAndRefusesWhileBusy() {
        baton.run("true");
        baton.json(
                        "run",
                        "work",
                        "--timeout",
                        "300ms",
                        "--",
                        "echo one; " + GATE + "; read -t 0 && echo typed; echo two; (exit 3)")
                .in("running")
                .gave(124, "one\n");
        baton.json("run", "work", "--", "touch refused").failed("busy", 122);
        baton.write("go", "");
        baton.json("wait", "work").in("done").gave(3, "two\n");
        assertThat(baton.project().resolve("refused")).doesNotExist();
    }

    @Test
    void keepsTheOutputOfACallerThatWasKilled() {
        Pending caller =
                baton.start("run", "work", "--open", "--", "echo one; touch started; " + GATE + "; echo two; (exit 3)");
        Eventually.holds(() -> Files.exists(baton.project().resolve("started")));
        Baton.kill(caller.process().pid());
        baton.write("go", "");
        baton.json("wait", "work").gave(3, "one\ntwo\n");
    }

    @Test
    void runsARepeatedKeyOnce() {
        String[] call = {"work", "--open", "--key", "k", "--", "echo once >> count; cat count; (exit 4)"};
        Stream.generate(() -> baton.startJson("run", call))
                .limit(8)
                .toList()
                .forEach(caller -> caller.result().gave(4, "once\n"));
        baton.run("echo later");
        baton.killDaemon();
        baton.json("run", call).gave(4, "once\n");
        baton.json("run", "work", "--key", "k", "--", "echo other").rejected("already used");
    }

    @Test
    void doesNotRepeatAKeyThatEndedTheShell() {
        String[] call = {"work", "--open", "--key", "k", "--", "echo once >> count; cat count; exit 5"};
        baton.json("run", call).gave(5, "once\n");
        baton.json("run", call).in("exited").gave(5, "once\n");
    }

    @Test
    void givesAnOldKeyNoOtherCommandsOutput() {
        baton.call("open", "work", "--log-limit", "1M");
        baton.json("run", "work", "--key", "k", "--", "echo first").gave(0, "first\n");
        baton.run("seq 500000");
        assertThat(baton.json("run", "work", "--key", "k", "--", "echo first")
                        .gave(0, "")
                        .is("truncated"))
                .isTrue();
    }

    @Test
    void returnsWhenOutputMatches() {
        Result result =
                baton.json("run", "work", "--open", "--text", "ready on \\d+", "--", "echo ready on 80; sleep 600");
        result.in("running").gave(0, "ready on 80\n");
    }

    @Test
    void losesNoOutputOfABackgroundJob() {
        StringBuilder output = new StringBuilder(
                baton.run("{ for i in $(seq 300); do echo line $i; sleep 0.002; done; touch go; } & :")
                        .output());
        while (Files.notExists(baton.project().resolve("go"))) {
            output.append(baton.run(":").output());
        }
        output.append(baton.json("read", "work").output());
        assertThat(output.toString().lines().filter(line -> line.startsWith("line")))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, 300).mapToObj(i -> "line " + i).toList());
    }

    @Test
    void waitsForABackgroundJobsText() {
        baton.run("{ " + GATE + "; echo ready; } &");
        baton.json("wait", "work", "--text", "ready", "--timeout", "100ms").exited(124);
        baton.write("go", "");
        baton.json("wait", "work", "--text", "ready").gave(0, "ready\n");
    }

    @Test
    void takesTheCommandFromAFileOrStandardInput() {
        baton.write("windows.sh", "\uFEFFif true; then\r\n  echo saved\r\nfi\r\n");
        baton.json("run", "work", "--open", "--file", "windows.sh").gave(0, "saved\n");
        assertThat(baton.shell(
                                "echo 'echo piped' | $0 run work --file -; $0 run work --file <(printf 'printf \"\\351\" | od -An -to1')")
                        .out())
                .isEqualTo("piped\n 351\n");
        baton.write("large.sh", "wc -c <<'E'\n" + "x".repeat(2_000_000) + "\nE\n");
        baton.json("run", "work", "--file", "large.sh").gave(0, "2000001\n");
    }

    @Test
    void refusesBadCommandsBeforeOpeningAnything() {
        baton.json("run", "work", "--open", "--file", "missing").rejected("does not exist");
        baton.json("run", "work", "--open", "--file", "/dev/zero").rejected("longer than 8 MiB");
        baton.json("run", "work", "--open", "--file", baton.write("nul", "a\0b").toString())
                .rejected("NUL");
        baton.json("run", "work", "--open").rejected("no command");
        baton.json("run", "work", "--open", "--timeout", "soon", "--", "true").rejected("'soon'");
        baton.json("run", "work", "--open", "--text", "(", "--", "true").rejected("RE2");
        assertThat(baton.json("list").field("terminals")).isEmpty();
    }

    @Test
    void showsTheCommandToAWatcherAndKeepsItNowhere() {
        baton.run("TOKEN=hunter2; printf unfinished");
        baton.run("echo one\necho two");
        assertThat(baton.call("snapshot", "work").out())
                .startsWith("$ TOKEN=hunter2; printf unfinished\nunfinished\n$ echo one\n  echo two\none\ntwo\n");
        assertThat(baton.filesContaining("hunter2")).isEmpty();
    }

    @Test
    void forgetsTheTextOfACommandThatNobodyWaitedFor() {
        baton.json("run", "work", "--open", "--timeout", "0", "--", "TOKEN=hunter2; touch go");
        Eventually.holds(() -> Files.exists(baton.project().resolve("go")));
        Eventually.asserted(() -> assertThat(baton.filesContaining("hunter2")).isEmpty());
    }
}
