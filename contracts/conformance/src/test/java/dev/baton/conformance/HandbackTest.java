package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the agent gets, and does not get, when a person hands back. */
class HandbackTest extends OnEveryBackend {
    /** Shows "hunter2", so both the typed and the shown text contain "hunter". */
    private static final String SHOW_SECRET = "echo hunter$((1 + 1))\r";

    private Result handsBack(Person person) {
        person.types(Person.HAND_BACK);
        return awaitHandback();
    }

    private Result awaitHandback() {
        Result result = baton.json("wait", "work", "--until", "handback");
        assertThat(result.text("handoff/state")).isEqualTo("returned");
        return result;
    }

    private void assertNothingLeaked() {
        String scrollback = baton.tmux(
                        "capture-pane -p -S - -t =" + baton.status().text("id") + ":")
                .out();
        assertThat(baton.json("read", "work", "--since", "0").out()
                        + baton.json("snapshot", "work").out()
                        + baton.status().out()
                        + scrollback)
                .doesNotContain("hunter");
        assertThat(baton.filesContaining("hunter")).isEmpty();
    }

    @Test
    void leavesNothingOfThePersonsTurnInAShell() {
        baton.run("echo before");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types(SHOW_SECRET + "seq 100; cd /tmp\r")
                    .sees("/tmp")
                    .types("hunter killed\025touch ~/hunter-half 'open\rmore");
            Result result = handsBack(person).in("done").gave(0, "");
            assertThat(result.is("withheld")).isTrue();
            assertThat(List.of(result.text("cwd"), result.text("foreground"))).containsExactly("/tmp", "bash");
        }
        baton.json("send", "work", "--keys", "Up,Up,C-y,M-.");
        baton.run("history; ls ~").gave(0, "");
        assertNothingLeaked();
        baton.run("exit");
        assertThat(baton.filesContaining("hunter")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"python3 -q", "node", "while read line; do echo $((line)); done"})
    void dropsWhatTheyLeftHalfTypedInAProgram(String program) {
        Needs.programs(baton, "python3", "node");
        baton.prompt(program);
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("hunter + ").sees("hunter");
            handsBack(person);
        }
        assertThat(baton.send("6 * 7").in("waiting").output()).contains("\n42\n");
        assertNothingLeaked();
    }

    @Test
    void keepsAFullScreenProgramsScreenButNotWhatLiesBeneath() {
        Needs.programs(baton, "vim");
        baton.call("open", "work");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types(SHOW_SECRET + "vim -u NONE -N -n\r")
                    .sees("Vi IMproved")
                    .types("ichosen")
                    .sees("chosen");
            assertThat(handsBack(person).text("foreground")).isEqualTo("vim");
        }
        assertThat(baton.call("snapshot", "work").out()).startsWith("chosen\n~");
        baton.run("true").failed("busy", 122);
        baton.json("send", "work", "--keys", "Escape");
        baton.send(":q!").in("done");
        baton.run("history").gave(0, "");
        assertNothingLeaked();
    }

    @Test
    void givesTheNoteAndTheStatusOfARunThatEndedMeanwhile() {
        baton.prompt("read -p 'Code: '; echo hunter$REPLY; (exit 3)");
        assertThat(baton.call("handoff", "work", "--reason", "the code").out()).contains("attach t-");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("2\r").sees("hunter2");
        }
        Person.calls(baton, "handback", "work", "--note", "entered it").exited(0);
        baton.killDaemon();
        Result result = awaitHandback().in("done").exited(3);
        assertThat(List.of(result.text("handoff/reason"), result.text("handoff/note")))
                .containsExactly("the code", "entered it");
        baton.json("wait", "work", "--until", "handback", "--timeout", "100ms").exited(124);
        assertNothingLeaked();
    }

    @Test
    void sharesTheScreenWhenThePersonSaysSo() {
        baton.call("open", "work");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types(SHOW_SECRET).sees("hunter2").types(Person.SHARE);
            assertThat(awaitHandback().output()).contains("hunter2");
            person.types("echo share$((2 + 2))\r").sees("share4");
        }
        Person.calls(baton, "handback", "work", "--share").exited(0);
        assertThat(awaitHandback().output()).contains("share4");
    }

    @Test
    void worksFromInsideTheTerminalItself() {
        baton.call("open", "work");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types(SHOW_SECRET + Baton.LAUNCHER + " handback work --note fine\r");
            assertThat(awaitHandback().in("done").gave(0, "").text("handoff/note"))
                    .isEqualTo("fine");
        }
        assertNothingLeaked();
    }

    @Test
    void asksForAPersonAndCanWithdraw() throws IOException {
        Path notifier =
                baton.write("notify-send", "#!/bin/sh\nprintf '%s\\n' \"$@\" > " + baton.project() + "/notified\n");
        Files.setPosixFilePermissions(notifier, PosixFilePermissions.fromString("rwx------"));
        String reason = "check #[fg=red] #(touch pwned) #{pid} <b>";
        baton.json("run", "work", "--open", "--timeout", "0", "--", RunTest.GATE + "; echo meanwhile");
        try (Person person = Person.attachedTo(baton, "work").blinks()) {
            Result asked =
                    baton.with("PATH", baton.project() + ":" + Baton.PATH).json("handoff", "work", "--reason", reason);
            assertThat(List.of(asked.text("owner"), asked.text("handoff/state")))
                    .containsExactly("human", "requested");
            person.sees("Why: " + reason).sees("\007");
            baton.write("go", "");
            person.sees("meanwhile");
        }
        Eventually.asserted(() ->
                assertThat(baton.project().resolve("notified")).content().contains("work needs you", "&lt;b&gt;"));
        baton.json("read", "work").failed("human_owned", 121);
        assertThat(baton.json("handoff", "work", "--cancel").text("owner")).isEqualTo("agent");
        baton.json("wait", "work").gave(0, "meanwhile\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"read -sp 'Password: '", "read -p 'Code: '"})
    void returnsAtThePersonsEnterAfterASecret(String question) {
        baton.prompt(question + "; echo got ${#REPLY}; echo installing");
        baton.call("handoff", "work", "--secret", "--reason", "password");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.sees("Enter hands back").types("hunter2\r");
            assertThat(awaitHandback().output() + baton.json("wait", "work").output())
                    .endsWith("got 7\ninstalling\n");
        }
        assertNothingLeaked();
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "sh", "read -p 'Name: '; echo $REPLY"})
    void staysWithThePersonIfTheSecretsPromptHasGone(String next) {
        baton.prompt(
                "sh -c 'echo $$ > asker; stty -echo; printf Password:; read a' 2>/dev/null; stty echo; printf '\\nexp%s\\n' ired; "
                        + next);
        baton.call("handoff", "work", "--secret", "--reason", "password");
        try (Person person = Person.attachedTo(baton, "work")) {
            baton.shell("kill -PIPE $(cat asker)");
            person.sees("expired").blinks().types("hunter2\r").sees("Ctrl-] hands back");
            assertThat(baton.status().text("owner")).isEqualTo("human");
            handsBack(person);
        }
        assertNothingLeaked();
    }

    @Test
    void deliversTheSecretsEnterWhenAnotherKeyFollowsAtOnce() {
        baton.prompt("read -sp 'Password: ' a; read -p 'Sure? ' b; echo \"[${#a} $b]\"");
        baton.call("handoff", "work", "--secret", "--reason", "password");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.sees("Enter hands back").types("hunter2\ry\r").sees("[7 y]");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"trap '' INT", "trap exit INT", "set -o vi"})
    void clearsTheShellWhateverItsSettings(String setting) {
        baton.run(setting);
        String traps = baton.run("trap -p INT").output();
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types(": hunter\r: hunter\025touch hunter &&\rmore").sees("more");
            handsBack(person).in("done");
        }
        baton.json("send", "work", "--keys", "C-y,C-u");
        assertThat(baton.send("ls; echo \"ran $_\"").output()).contains("\nran ");
        assertThat(baton.send("echo \"$_\"").output()).doesNotContain("hunter");
        baton.run("ls; trap -p INT").gave(0, traps);
        assertNothingLeaked();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        vim -u NONE -N -n | :!touch ran          | :q
        bash --norc       | touch ran &&⏎        | exit
        python3 -q        | if 1:⏎  open('ran', 'w')⏎ | ⏎exit()
        """)
    void neverCompletesWhatTheyLeftUnfinished(String program, String unfinished, String next) {
        Needs.programs(baton, "vim", "python3");
        baton.prompt(program);
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types(unfinished.replace('⏎', '\r')).sees("ran");
            handsBack(person);
        }
        baton.send(next.replace('⏎', '\n')).in("done");
        assertThat(baton.project()).isEmptyDirectory();
    }

    @Test
    void staysWithThePersonWhileUnfinishedInputCannotBeDropped() {
        baton.prompt("trap '' INT; read -p 'sql> '; read -p '...> '; echo ran");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("delete\r").sees("...>").types(Person.HAND_BACK).sees("Finish or cancel");
        }
        baton.send("").failed("human_owned", 121);
    }

    @Test
    void keepsAPersonsProgramPrivateFromItsFirstByte() {
        baton.json("open", "work", "--human", "--", "sh", "-c", "echo ran >> count; echo hun''ter2; read a; exit 4")
                .exited(0);
        baton.json("read", "work").failed("human_owned", 121);
        try (Person person = Person.attachedTo(baton, "work")) {
            person.sees("hunter2")
                    .types(Person.HAND_BACK)
                    .sees("stays private")
                    .types("hunter3\r")
                    .sees("Ended with status 4");
            assertThat(baton.json("wait", "work").in("exited").gave(4, "").is("withheld"))
                    .isTrue();
            baton.json("snapshot", "work").failed("human_owned", 121);
            person.types("\r").leaves();
        }
        Eventually.asserted(
                () -> baton.json("read", "work", "--since", "0").in("exited").gave(0, ""));
        assertThat(baton.filesContaining("hunter")).isEmpty();
        assertThat(baton.project().resolve("count")).hasContent("ran\n");
        baton.call("close", "work").exited(0);
    }

    @Test
    void letsThemShareTheResultOfAPrivateProgram() {
        baton.call("open", "work", "--human", "--", "echo", "logged in");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.sees("Ended with status 0").blinks().types(Person.SHARE).sees("agent holds it");
        }
        assertThat(baton.json("read", "work").output()).startsWith("logged in\n");
    }

    @Test
    void theDemoTellsItsStory() {
        try (Person person = new Person(baton, baton.commandLine("demo"))) {
            person.sees("Enter hands back").types("hunter2\r");
            assertThat(person.leaves().exited(0).out())
                    .contains("withheld", "Installed")
                    .doesNotContain("hunter2");
        }
        assertThat(baton.json("list").field("terminals")).isEmpty();
    }
}
