package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which backend a terminal gets, and what doctor says about each. */
class ChoosingTest {
    @RegisterExtension
    final Baton baton = new Baton();

    /** A caller whose PATH has the system's programs, and of the multiplexers only these. */
    private Baton having(String... multiplexers) {
        Needs.programs(baton, multiplexers);
        String folder = "bin-" + String.join("-", multiplexers);
        baton.shell("mkdir " + folder + " && cd " + folder + " && ln -s /usr/bin/* . && rm -f tmux zellij && for p in "
                        + String.join(" ", multiplexers) + "; do ln -s \"$(command -v $p)\"; done")
                .exited(0);
        return baton.with("PATH", baton.project().resolve(folder).toString());
    }

    @Test
    void autoPrefersTheCallersMultiplexerAndSaysWhenItFellBack() {
        Baton both = having("tmux", "zellij");
        assertThat(both.json("open").text("backend")).isEqualTo("tmux");
        Result inZellij = both.with("ZELLIJ", "0").json("open");
        assertThat(inZellij.text("backend") + inZellij.text("fallback") + inZellij.err())
                .isEqualTo("zellijnull");
        assertThat(having("zellij").json("open").text("fallback"))
                .isEqualTo("fell back to the zellij backend: tmux is not on PATH");
        assertThat(having().call("run", "work", "--open", "--", "echo fine"))
                .isEqualTo(new Result(
                        0,
                        "fine\n",
                        "baton: fell back to the pty backend: tmux is not on PATH, and zellij is not on PATH\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmux", "zellij"})
    void aNamedBackendThatIsUnusableStartsNothing(String name) {
        Baton bare = having();
        assertThat(bare.json("open", "--backend", name, "--", "touch", "ran")
                        .failed("backend_unavailable", 125)
                        .text("error/hint"))
                .contains("Install");
        baton.shell("printf '#!/bin/sh\\necho " + name + " 0.1' > bin-/" + name + " && chmod +x bin-/" + name);
        assertThat(bare.with("BATON_BACKEND", name)
                        .json("open", "--", "touch", "ran")
                        .failed("backend_unavailable", 125)
                        .text("error/message"))
                .contains("too old");
        assertThat(baton.json("list").field("terminals")).isEmpty();
        assertThat(baton.project().resolve("ran")).doesNotExist();
    }

    @Test
    void doctorProvesEachBackendAndLeavesNothing() throws IOException {
        Path temporary = Files.createDirectory(baton.root().resolve("tmp"));
        Result result = having("tmux", "zellij")
                .with("TMPDIR", temporary.toString())
                .json("doctor")
                .exited(0);
        assertThat(result.field("checks")
                        .valueStream()
                        .filter(check -> !check.get("evidence").isNull())
                        .map(check -> check.get("name").asString() + " "
                                + check.get("status").asString()))
                .containsExactly("tmux ok", "zellij ok", "pty ok");
        assertThat(result.text("checks/1/version")).matches("3\\.\\d.*");
        assertThat(baton.home()).doesNotExist();
        Eventually.asserted(() -> assertThat(temporary).isEmptyDirectory());
        assertThat(baton.userHome()).isEmptyDirectory();
    }

    @Test
    void doctorFailsOnlyForABlocker() {
        Baton bare = having();
        assertThat(bare.call("doctor").exited(0).out())
                .contains("new terminals use pty", "tmux\twarning\ttmux is not on PATH. Install tmux");
        assertThat(bare.with("BATON_BACKEND", "tmux").call("doctor").exited(1).out())
                .contains("BATON_BACKEND\tblocker");
        assertThat(bare.with("BATON_HOME", "/dev/null/state")
                        .call("doctor")
                        .exited(1)
                        .out())
                .contains("state\tblocker");
    }
}
