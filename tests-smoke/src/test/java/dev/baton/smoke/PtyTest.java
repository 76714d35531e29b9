package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Person;
import dev.baton.conformance.Result;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The host process and its client. */
class PtyTest {
    @RegisterExtension
    final Baton baton = new Baton().with("BATON_BACKEND", "pty");

    @Test
    void answersTerminalQueries() {
        baton.run(
                        "ask() { IFS= read -rsd \"$2\" -p $'\\e'\"$1\"; echo \"${REPLY#?}\"; }; clear; printf abc; ask '[6n' R; ask '[c' c; ask '[18t' t; ask '[5n' n")
                .gave(0, "abc[1;4\n[?1;2\n[8;40;120\n[0\n");
    }

    @Test
    void givesProgramsEverySignalsDefault() {
        baton.shell(
                "trap '' HUP INT QUIT PIPE TERM USR1 TSTP TTIN TTOU; $0 open job -- grep -E '^Sig(Blk|Ign)' /proc/self/status");
        // glibc keeps signals 32 and 33 to itself.
        assertThat(baton.json("wait", "job").output()).matches("SigBlk:\t0{16}\nSigIgn:\t0{7}[01][08]0{7}\n");
    }

    @Test
    void redrawsAndFollowsTheWindowOfWhoeverHoldsIt() {
        baton.run("echo shown before");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.sees("shown before").blinks().resizes(70, 20);
            person.sees("shown before").types("stty size\r").sees("19 70").resizes(100, 30);
            person.sees("Ctrl-b d detaches")
                    .types("until [ $(tput cols) = 100 ]; do :; done; stty size\r")
                    .sees("29 100")
                    .types(Person.HAND_BACK);
            baton.call("wait", "work", "--until", "handback").exited(0);
        }
        baton.run("stty size").gave(0, "40 120\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"detach", "close", "crash", "TERM", "INT", "HUP"})
    void restoresThePersonsTerminalHoweverItEnds(String ending) {
        baton.call("open", "work");
        String script =
                "before=$(stty -g); sh -c 'echo $$ > client; exec \"$0\" attach work' \"$0\"; [ \"$(stty -g)\" = \"$before\" ] && echo restored";
        try (Person person =
                new Person(baton, List.of("sh", "-c", script, Baton.LAUNCHER.toString())).sees("detaches")) {
            switch (ending) {
                case "detach" -> person.types(Person.DETACH);
                case "close" -> baton.call("close", "work");
                case "crash" -> Baton.kill(baton.holderOf("work"));
                default -> baton.shell("kill -" + ending + " $(cat client)");
            }
            assertThat(person.leaves().out())
                    .contains("\033[?1000l", "\033[?25h\033[?1049l")
                    .endsWith("restored\n");
        }
    }

    @Test
    void refusesInputThatAProgramLeavesUnreadAndGoesOn() {
        baton.json("run", "work", "--open", "--text", "ready", "--", "stty raw -echo; echo ready; sleep 600");
        String piece = "x".repeat(120_000);
        Result last = Stream.generate(() -> baton.json("send", "work", piece, "--timeout", "0"))
                .limit(100)
                .filter(result -> result.status() == 122)
                .findFirst()
                .orElseThrow();
        assertThat(last.text("error/message")).contains("unread");
        baton.status().in("running");
    }
}
