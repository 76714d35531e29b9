package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What only the tmux backend can get wrong. */
class TmuxTest {
    @RegisterExtension
    final Baton baton = new Baton().with("BATON_BACKEND", "tmux");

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
    void leavesLookAlikeSessionsAlone() {
        String id = baton.json("open", "idle").text("id");
        baton.tmux("new-session -d -s idle cat \\; new-session -d -s " + id + "0 cat")
                .exited(0);
        baton.call("cleanup", "--all", "--busy").exited(0);
        assertThat(baton.tmux("list-sessions -F '#S'").out().lines())
                .contains("idle", id + "0")
                .doesNotContain(id);
    }
}
