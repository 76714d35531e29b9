package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Person;
import dev.baton.conformance.Result;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Entering, using and losing a shell inside a terminal. */
class NestedTest {
    @RegisterExtension
    final Baton baton = new Baton();

    private void enter(String command, String dialect) {
        baton.prompt(command);
        assertThat(baton.run("touch refused").failed("unknown_shell", 122).text("error/hint"))
                .contains("identify work");
        Result identified = baton.json("identify", "work").in("idle");
        assertThat(identified.text("shell") + " " + identified.is("nested")).isEqualTo(dialect + " true");
    }

    private void killSsh() {
        Baton.kill(Long.parseLong(baton.shell("pgrep -P " + baton.status().number("pid") + " ssh")
                .out()
                .strip()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmux", "pty"})
    void runsOverSshAndComesBack(String backend) throws IOException {
        baton.call("open", "work", "--backend", backend);
        baton.run("WHERE=here");
        enter(new Sshd(baton).login, "bash");

        Result first = baton.run("WHERE=there; printf 'a\\tb'; (exit 3)").gave(3, "a\tb");
        assertThat(first.text("cwd")).endsWith("/ssh/home");
        String[] once = {"work", "--key", "k", "--", "echo hunter >> count; wc -l < count"};
        baton.json("run", once).gave(0, "1\n");
        baton.json("run", "work", "--timeout", "0", "--", "until [ -e go ]; do sleep 0.01; done; echo late; false")
                .in("running");
        baton.killDaemon();
        baton.run("true").failed("busy", 122);
        baton.write("../ssh/home/go", "");
        baton.json("wait", "work").gave(1, "late\n");
        baton.json("run", once).gave(0, "1\n");
        baton.json("run", "work", "--text", "^ready", "--", "echo ready; cat");
        assertThat(baton.json("send", "work", "--keys", "C-c").in("done").number("exit_code"))
                .isEqualTo(130);
        baton.run("echo $WHERE").gave(0, "there\n");
        assertThat(baton.call("snapshot", "work").out())
                .contains("$ echo $WHERE\nthere\n")
                .doesNotContain("\\\\0");

        assertThat(baton.run("exit 5").exited(5).text("reason")).isEqualTo("left");
        baton.run("echo $WHERE; ls").gave(0, "here\n");
        assertThat(baton.filesContaining("hunter")).isEmpty();
        assertThat(baton.shell("cd ../ssh/home; ls; grep -c hunter .bash_history")
                        .out())
                .isEqualTo("count\ngo\n0\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void neverRunsLocallyWhatWasMeantForALostConnection(boolean duringARun) throws IOException {
        enter(new Sshd(baton).login, "bash");
        if (duringARun) {
            baton.json("run", "work", "--text", "^ready", "--", "echo ready; cat; exit");
        } else {
            baton.run("[ -f missing ] && exit 1");
            baton.json("run", "work", "--text", "^ready", "--", "echo ready; cat");
            baton.json("send", "work", "--keys", "C-d").in("done");
        }
        killSsh();
        baton.json("wait", "work", "--until", "idle");
        Eventually.holds(() -> !baton.status().is("nested"));

        baton.run("touch wrong").failed("unknown_shell", 122);
        baton.killDaemon();
        baton.run("touch wrong").failed("unknown_shell", 122);

        assertThat(baton.call("identify", "work").err()).contains("not a nested or remote one");
        baton.run("ls").gave(0, "");
    }

    @Test
    void noticesThatAnotherShellGotTheCommand() {
        Needs.programs(baton, "zsh");
        baton.prompt("zsh -f");
        baton.send("dash");
        assertThat(baton.call("identify", "work").out()).isEqualTo("dash\n");
        long dash = Long.parseLong(baton.run("echo $$").output().strip());
        baton.shell("kill -HUP " + dash);
        Eventually.holds(() -> !Baton.isAlive(dash));

        baton.run("touch wrong;\n".repeat(100)).failed("unknown_shell", 122);

        assertThat(baton.call("identify", "work").out()).isEqualTo("zsh\n");
        baton.run("ls").gave(0, "");
    }

    @Test
    void keepsTrackOfShellsWithinShells() {
        Needs.programs(baton, "zsh", "fish");
        baton.run("DEPTH=0");
        enter("zsh -f", "zsh");
        baton.run("DEPTH=1");
        enter("fish -N", "fish");
        baton.run("echo \"[$DEPTH]\"").gave(0, "[]\n");

        baton.run("exit");
        baton.run("echo $DEPTH").gave(0, "1\n");
        baton.json("send", "work", "--keys", "C-d").in("done");
        baton.run("echo $DEPTH").gave(0, "0\n");

        enter("exec dash", "dash");
        baton.run("echo \"[$DEPTH]\"").gave(0, "[]\n");
    }

    @Test
    void needsNoProgramOnTheFarSide() {
        Needs.programs(baton, "script", "mksh");
        enter("script -qec 'exec env -i PATH=/nowhere PS1=\"generic:/ $ \" /bin/mksh' /dev/null", "mksh");

        baton.run("print -r -- 'a  b\\'; false").gave(1, "a  b\\\n");
        baton.run("x='" + "y ".repeat(20_000) + "'; echo ${#x}").gave(0, "40000\n");
        baton.json(
                        "run",
                        "work",
                        "--file",
                        baton.write("long", "#".repeat(300_000)).toString())
                .rejected("256 KiB");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "python3 -q",
                "cat",
                "read -p 'Name: '",
                "script -qec 'python3 -q' /dev/null",
                "script -qec \"bash -c 'read -sp Password:'\" /dev/null",
                "vim -u NONE -N -n"
            })
    void typesNothingAtWhatIsNoShell(String program) {
        Needs.programs(baton, "python3", "script", "vim");
        baton.prompt(program);
        String before = baton.json("snapshot", "work").text("hash");

        baton.json("identify", "work").failed("busy", 122);

        baton.run("true").exited(122);
        assertThat(baton.json("snapshot", "work").text("hash")).isEqualTo(before);
    }

    @Test
    void asksAgainAfterAPersonsTurnAndRevokesTheirTicket() throws IOException {
        enter(new Sshd(baton).login, "bash");
        baton.run("printf '#!/bin/sh\\necho \"$@\" > ~/asked' > sudo; chmod +x sudo; PATH=$PWD:$PATH");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("X=$((6 * 7)); echo $X\r").sees("42").types(Person.HAND_BACK);
            baton.json("wait", "work", "--until", "handback");
        }
        baton.run("true").failed("unknown_shell", 122);

        baton.call("identify", "work").exited(0);
        baton.run("echo $X; cat asked").gave(0, "42\n-k\n");
    }

    @Test
    void doesNotReplaceADroppedRemoteTerminalWithALocalShell() throws IOException {
        baton.call("open", "work", "--", "sh", "-c", "exec " + new Sshd(baton).login);
        baton.call("identify", "work").exited(0);
        Baton.kill(baton.status().number("pid"));
        baton.json("wait", "work", "--until", "exit").in("exited");

        baton.run("touch wrong").failed("exited", 120);
        assertThat(baton.project()).isEmptyDirectory();
    }

    @Test
    void leavesARunningCommandAloneAndKeepsItsResult() {
        enter("script -qec 'bash --norc' /dev/null", "bash");
        baton.json("run", "work", "--text", "db>", "--", "printf 'db> '; cat > got; (exit 7)");
        baton.json("identify", "work").failed("busy", 122);
        try (Person person = Person.attachedTo(baton, "work")) {
            person.blinks().types("\004").sees("bash-").types(Person.HAND_BACK);
            baton.json("wait", "work", "--until", "handback");
        }

        baton.call("identify", "work").exited(0);

        baton.json("wait", "work").in("done").exited(7);
        assertThat(baton.project().resolve("got")).isEmptyFile();
    }

    @Test
    void identifiesAShellThatHasAHelperBesideIt() {
        baton.write("rc", "exec 3< <(sleep 600)");
        enter("bash --rcfile rc", "bash");
        baton.run("echo fine").gave(0, "fine\n");
    }
}
