package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class CloseTest extends OnEveryBackend {

    @Test
    void endsTheWholeProcessTree() {
        String pids = baton.run("""
                        echo $$
                        (trap '' HUP TERM; exec sleep 600) & echo $!
                        (nohup sleep 600 >/dev/null 2>&1 & echo $!)
                        (setsid sleep 600 & echo $!)
                        sh -c 'env -i setsid sleep 600 & echo $! > bare; wait' &
                        until [ -s bare ]; do sleep 0.01; done; cat bare
                        """).output();
        assertThat(pids.lines().map(Long::valueOf)).hasSize(5).allMatch(Baton::isAlive);
        assertThat(baton.json("close", "work").field("survivors")).isEmpty();
        assertThat(pids.lines().map(Long::valueOf)).noneMatch(Baton::isAlive);
        baton.status().failed("not_found", 120);
        assertThat(baton.home().resolve("terminals")).isEmptyDirectory();
    }

    @Test
    void neverMatchesAPrefix() {
        baton.call("open", "job-10");
        baton.json("close", "job-1").failed("not_found", 120);
        baton.json("status", "job-10").in("idle");
    }

    @Test
    void endsAWaitOnTheTerminal() {
        Pending caller = baton.startJson("run", "work", "--open", "--", "touch started; sleep 600");
        Eventually.holds(() -> Files.exists(baton.project().resolve("started")));
        baton.call("close", "work").exited(0);
        caller.result().failed("not_found", 120);
    }

    @Test
    void cleansUpOnlyTheCallersIdleTerminals() {
        baton.call("open", "idle");
        baton.call("open", "busy", "--", "sleep", "600");
        baton.call("run", "server", "--open", "--", "(sleep 600 &)");
        baton.call("open", "held", "--human");
        baton.call("open", "theirs", "--scope", "other");

        String expected = """
                {"closed":["idle"],"kept":[{"name":"busy","reason":"busy"},{"name":"server","reason":"busy"},{"name":"held","reason":"human_owned"}],"survivors":[]}
                """;
        assertThat(baton.json("cleanup", "--dry-run").out()).isEqualTo(expected);
        assertThat(baton.json("cleanup").out()).isEqualTo(expected);
        assertThat(baton.json("cleanup", "--busy").field("closed").toString()).isEqualTo("[\"busy\",\"server\"]");
        assertThat(baton.json("cleanup", "--all").field("closed").toString()).isEqualTo("[\"theirs\"]");
    }
}
