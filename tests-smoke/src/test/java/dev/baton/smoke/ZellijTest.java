package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Person;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What only the Zellij backend can get wrong. */
class ZellijTest {
    @RegisterExtension
    final Baton baton = new Baton().with("BATON_BACKEND", "zellij");

    @BeforeEach
    void needZellij() {
        Needs.programs(baton, "zellij");
    }

    private long server() {
        return Long.parseLong(baton.shell("cut -d' ' -f1 \"$BATON_HOME\"/terminals/*/window.origin")
                .out()
                .strip());
    }

    @Test
    void thePersonHasTheirOwnKeyBindings() {
        baton.shell(
                "mkdir -p ~/.config/zellij && echo 'keybinds { shared { bind \"Ctrl y\" { Detach; }; }; }' > ~/.config/zellij/config.kdl");
        baton.call("open", "work");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("\031").leaves();
        }
        assertThat(baton.status().text("owner")).isEqualTo("agent");
    }

    @Test
    void theWheelOverAFullScreenProgramIsNoTakeover() {
        Needs.programs(baton, "less");
        baton.prompt("seq -f line%g 500 > f; less f");
        try (Person person = Person.attachedTo(baton, "work")) {
            person.sees("line3")
                    .types("\033[<65;5;5M\033[<65;5;5M\033[<64;5;5M")
                    .sees("scrolling");
        }
        assertThat(baton.call("snapshot", "work").exited(0).out()).startsWith("line1\n");
    }

    @Test
    void aClosedSessionLeavesNothingAndTheUsersOwnStays() {
        try (Multiplexer own = new Multiplexer(baton, "zellij")) {
            String id = own.inside.json("open", "work").text("id");
            long server = server();
            try (Person person = Person.attachedTo(baton, "work")) {
                // Zellij's own keys for a second pane, which would keep the session alive.
                person.types("\033n").sees("own>").types("touch $TERM\r");
                Eventually.holds(() -> Files.exists(baton.project().resolve("xterm-256color")));
                baton.call("close", "work").exited(0);
                assertThat(Baton.isAlive(server)).isFalse();
                person.leaves();
            }
            assertThat(own.settings()).isEqualTo("own\n");
            assertThat(baton.shell("find .. -name '*" + id + "*'").out()).isEmpty();
        }
    }

    @Test
    void aKilledServerLosesItsTerminal() {
        baton.run("true");
        Baton.kill(server());
        Eventually.asserted(() -> baton.status().in("lost"));
    }
}
