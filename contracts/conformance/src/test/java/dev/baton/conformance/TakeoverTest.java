package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.contract.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** How a terminal becomes a person's. */
class TakeoverTest extends OnEveryBackend {

    private void awaitOwner(String owner) {
        Eventually.asserted(() -> assertThat(baton.status().text("owner")).isEqualTo(owner));
    }

    @Test
    void watchingScrollingResizingAndFocusLeaveTheAgentInCharge() {
        baton.run("seq -f line%g 100");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.sees("The agent holds it").resizes(140, 50);
            person.types("\033[I\033[O\033[<0;5;5M\033[<0;5;5m\033[<64;5;5M\033[<64;5;5M\033[<64;5;5M\033[<64;5;5M")
                    .sees("line55");
            baton.run("stty size").gave(0, "40 120\n");
            person.blinks().types("q").sees("40 120").types(detachKeys()).leaves();
        }
        assertThat(baton.status().field("handoff").isNull()).isTrue();
    }

    @Test
    void theFirstKeyTakesOverAndArrives() {
        Pending blocked = baton.startJson(
                "run", "work", "--open", "--until", "done", "--", "touch started; read a; echo \"[$a]\"");
        Eventually.holds(() -> Files.exists(baton.project().resolve("started")));
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("é");
            blocked.result().failed("human_owned", 121);
            person.sees("A person holds it")
                    .sees("Ctrl-] hands back")
                    .types("y;'東\r")
                    .sees("[éy;'東]");
        }
        Stream.of("read", "snapshot", "close", "wait")
                .forEach(command -> baton.json(command, "work").failed("human_owned", 121));
        baton.run("true").failed("human_owned", 121);
        baton.send("true").failed("human_owned", 121);
        baton.json("handoff", "work", "--cancel").failed("human_owned", 121);
        assertThat(Stream.of("foreground", "cwd", "prompt").map(baton.status()::text))
                .containsOnlyNulls();
    }

    @Test
    void aPasteTakesOver() {
        baton.call("open", "work");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.pastes("echo pas''ted");
            awaitOwner("human");
            person.types("\r").sees("pasted");
        }
        assertThat(baton.filesContaining("pas''ted")).isEmpty();
    }

    @Test
    void aWatcherCannotType() {
        baton.prompt("read a; echo \"[$a]\"");
        try (Person person = Person.attachedTo(baton, "work", "--watch")) {
            person.sees("watching only")
                    .types("typed\r")
                    .pastes("pasted\r")
                    .types(Person.DETACH)
                    .leaves();
        }
        baton.send("agent").gave(0, "agent\n[agent]\n");
    }

    @Test
    void worksFromInsideAnotherTmux() {
        Needs.programs(baton, "tmux");
        baton.call("open", "work");
        String attach = baton.status()
                .field("attach")
                .valueStream()
                .map(word -> ShellWords.quote(word.asString()))
                .collect(Collectors.joining(" "));
        try (Person person =
                new Person(baton, List.of("tmux", "-S", "outer.sock", "-f", "/dev/null", "new-session", attach))) {
            person.sees("The agent holds it").types("x");
            awaitOwner("human");
            person.types(Person.HAND_BACK);
            awaitOwner("agent");
        } finally {
            baton.shell("tmux -S outer.sock kill-server");
        }
    }

    @Test
    void needsNoDaemonAndOutlastsDetachingAndCrashes() {
        baton.call("open", "work");
        try (Person person = Person.attachedTo(baton, "work")) {
            baton.killDaemon();
            person.types("echo hunter$((1 + 1))\r")
                    .sees("hunter2")
                    .types(detachKeys())
                    .leaves();
        }
        baton.run("true").failed("human_owned", 121);
        baton.killDaemon();
        baton.run("true").failed("human_owned", 121);
        assertThat(baton.filesContaining("hunter")).isEmpty();
    }

    @Test
    void onlyAPersonCanTakeOrHandBack() {
        baton.call("open", "work");
        baton.json("take", "work").failed("human_only", 121);
        Person.calls(baton.with("CLAUDECODE", "1"), "take", "work", "--json").failed("human_only", 121);
        Person.calls(baton.with("BATON_SCOPE", "mine"), "take", "work").exited(0);
        baton.run("true").failed("human_owned", 121);

        baton.json("handback", "work").failed("human_only", 121);
        assertThat(baton.call(
                                "run",
                                "other",
                                "--open",
                                "--",
                                "env -u BATON_TERMINAL " + Baton.LAUNCHER + " handback work")
                        .exited(121)
                        .out())
                .contains("no person holds");
        Person.calls(baton, "handback", "work").exited(0);
        baton.run("echo back").gave(0, "back\n");
    }

    /** The program notes each byte. Every turn starts with the agent writing "a" and the person typing "P" at once. */
    @Test
    @Tag("counted")
    void noAgentByteFollowsThePersonsFirstInARace() throws IOException {
        baton.call("open", "work", "--", "sh", "-c", "stty raw -echo; echo ready; exec cat > bytes");
        baton.json("wait", "work", "--text", "ready");
        Path bytes = baton.project().resolve("bytes");
        Random random = new Random(1);
        int races = rounds(100, 1000);
        int written = 0;
        try (Person person = Person.attachedTo(baton, "work")) {
            for (int race = 1; race <= races; race++) {
                Pending send = baton.start("send", "work", "a", "--timeout", "0");
                LockSupport.parkNanos(random.nextInt(5_000_000));
                person.types("P");
                assertThat(send.result().status()).isIn(0, 121);
                written += send.result().status() == 0 ? 1 : 0;
                // Enter closes the person's turn in the record.
                person.types("\r");
                int turns = race;
                Eventually.holds(() ->
                        Files.readString(bytes).chars().filter(c -> c == '\r').count() == turns);
                person.types(Person.HAND_BACK);
                baton.call("wait", "work", "--until", "handback").exited(0);
            }
        }
        String record = Files.readString(bytes);
        assertThat(record.split("\r", -1)).hasSize(races + 1).containsOnly("aP", "P", "");
        assertThat(record.chars().filter(c -> c == 'a').count()).isGreaterThanOrEqualTo(written);
    }
}
