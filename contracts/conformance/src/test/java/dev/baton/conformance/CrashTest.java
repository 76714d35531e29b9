package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is left when the daemon, or whatever holds a terminal, is killed. */
class CrashTest extends OnEveryBackend {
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

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void reportsATerminalLostWithWhatHeldIt(boolean daemonToo) {
        baton.run("true");
        long holder = baton.holderOf("work");
        if (daemonToo) {
            baton.killDaemon();
        }
        Baton.kill(holder);
        // Pane ids start again, so this one gets the id that "work" had.
        baton.call("open", "stranger").exited(0);
        baton.status().in("lost");
        baton.json("run", "work", "--", "touch wrong").failed("lost", 120);
        baton.json("snapshot", "work").failed("lost", 120);
        baton.call("close", "work").exited(0);
        baton.json("run", "stranger", "--", "ls").gave(0, "");
    }

    @Test
    void endsAWaitWhenWhatHoldsTheTerminalIsKilled() {
        Pending caller = baton.startJson("run", "work", "--open", "--", "touch started; sleep 600");
        Eventually.holds(() -> Files.exists(baton.project().resolve("started")));
        Baton.kill(baton.holderOf("work"));
        caller.result().failed("lost", 120);
    }
}
