package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Person;
import dev.baton.conformance.Result;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Terminals in the session that the user is already in. */
class HereTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @ParameterizedTest
    @ValueSource(strings = {"tmux", "zellij"})
    void addsAWindowAndLeavesFocusAndBindingsAlone(String kind) {
        String name = "a \"b\" #(touch pwned) \\ 東京";
        try (Multiplexer own = new Multiplexer(baton, kind)) {
            String settings = own.settings();
            Result opened = own.inside.json("open", name, "--here").exited(0);
            assertThat(List.of(opened.text("backend"), opened.text("placement")))
                    .containsExactly(kind, "here");
            assertThat(opened.field("limits")).isNotEmpty();
            assertThat(own.windows()).isEqualTo(2);
            own.person.types("echo $((6 * 7))-at-home\r").sees("42-at-home");
            assertThat(own.settings()).isEqualTo(settings);
            baton.killDaemon();
            baton.json("run", name, "--", "echo from the agent").gave(0, "from the agent\n");

            own.visitSecondWindow();
            own.person
                    .sees("from the agent")
                    .types("echo hunter$((1 + 1))\r")
                    .sees("hunter2")
                    .types("[ $(stty size | cut -d' ' -f2) = 130 ] && echo wi''de\r")
                    .sees("wide");
            own.inside
                    .json("adopt", kind.equals("tmux") ? "%1" : "terminal_1")
                    .exited(baton.shell("zellij -V").out().contains(" 0.43.") && kind.equals("zellij") ? 125 : 122);
            baton.json("read", name).failed("human_owned", 121);
            own.person.types(Person.HAND_BACK);
            baton.json("wait", name, "--until", "handback").gave(0, "");
            assertThat(baton.filesContaining("hunter")).isEmpty();

            baton.call("close", name).exited(0);
            Eventually.asserted(() -> assertThat(own.windows()).isEqualTo(1));
            assertThat(baton.project().resolve("pwned")).doesNotExist();
        }
    }

    @Test
    void isRefusedOutsideASession() {
        baton.json("open", "--here").failed("backend_unavailable", 125);
        baton.with("TMUX", baton.project() + "/gone.sock,1,0")
                .json("open", "--here")
                .failed("backend_unavailable", 125);
        baton.with("ZELLIJ", "0")
                .with("ZELLIJ_SESSION_NAME", "gone")
                .with("ZELLIJ_SOCKET_DIR", "sockets")
                .with("TMPDIR", baton.root().toString())
                .json("open", "--here")
                .failed("backend_unavailable", 125);
        assertThat(baton.json("list").field("terminals")).isEmpty();
    }
}
