package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Pending;
import dev.baton.conformance.Person;
import dev.baton.conformance.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdoptTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @ParameterizedTest
    @ValueSource(strings = {"tmux", "zellij"})
    void drivesAPaneOfTheUsersAndOnlyReleasesIt(String kind) {
        try (Multiplexer own = new Multiplexer(baton, kind)) {
            if (kind.equals("zellij") && baton.shell("zellij -V").out().contains(" 0.43.")) {
                assertThat(own.inside
                                .json("adopt", own.pane)
                                .failed("backend_unavailable", 125)
                                .text("error/hint"))
                        .contains("0.44");
                return;
            }
            String settings = own.settings();
            own.inside.json("adopt", own.pane.replace("0", "99")).failed("not_found", 120);
            Result adopted =
                    own.inside.json("adopt", own.pane, "--name", "work").exited(0);
            assertThat(adopted.field("limits")).isNotEmpty();
            own.inside.json("adopt", own.pane).failed("name_taken", 122);

            assertThat(baton.send("seq 200").in("waiting").output())
                    .contains("seq 200\n1\n2\n")
                    .contains("\n199\n200\nown>");
            baton.killDaemon();
            assertThat(baton.send("for i in 1 2\ndo echo -$i $((6 * 7))\ndone").output())
                    .contains("-1 42\n-2 42\n");
            assertThat(baton.json("send", "work", "--keys", "Up,Enter").output())
                    .contains("-2 42\n");
            assertThat(baton.call("snapshot", "work").out()).endsWith("-2 42\nown>\n");
            baton.run("true").failed("unknown_shell", 122);

            Person.calls(baton, "take", "work").exited(0);
            baton.send("true").failed("human_owned", 121);
            own.person.types("echo hunter$((1 + 1))\r").sees("hunter2");
            Person.calls(baton, "handback", "work").exited(0);
            assertThat(baton.send("echo back").is("withheld")).isTrue();
            assertThat(baton.filesContaining("hunter")).isEmpty();

            assertThat(baton.json("cleanup", "--all", "--busy").text("kept/0/reason"))
                    .isEqualTo("adopted");
            assertThat(baton.json("close", "work").is("released")).isTrue();
            assertThat(own.settings()).isEqualTo(settings);
            own.person.types("echo $((6 * 8))-alive\r").sees("48-alive");

            own.inside.call("adopt", own.pane, "--name", "work").exited(0);
            Pending waiting = baton.startJson("wait", "work", "--until", "exit");
            own.person.types("exit\r");
            waiting.result().failed("lost", 120);
        }
    }

    @Test
    void takesOnlyAnId() {
        baton.json("adopt", "own:1.0").rejected("not a pane's id");
    }
}
