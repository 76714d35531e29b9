package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScopeTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @ParameterizedTest
    @ValueSource(strings = {"BATON_SCOPE", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID"})
    void keepsTwoAgentsShellsApart(String variable) {
        baton.with(variable, "one").run("WHO=one");
        baton.with(variable, "two").run("echo \"[$WHO]\"").gave(0, "[]\n");
        baton.with(variable, "one").run("echo \"[$WHO]\"").gave(0, "[one]\n");
    }

    @Test
    void isTheProjectRootByDefault() {
        Result result = baton.shell(
                "mkdir -p a/.git a/deep b; cd a/deep; $0 run w --open -- X=1; cd ..; $0 run w -- 'echo $X'; cd ../b; $0 run w -- true");
        assertThat(result.exited(120).out()).isEqualTo("1\n");
    }

    @Test
    void reachesAnotherScopeByIdWithoutUsingUpItsOutput() {
        Baton owner = baton.with("BATON_SCOPE", "owner");
        String id = owner.json("open", "work", "--", "echo", "result").text("id");
        assertThat(baton.status().failed("not_found", 120).text("error/hint")).contains(id);
        baton.json("wait", id).gave(0, "result\n");
        baton.json("read", id).gave(0, "result\n");
        owner.json("read", "work").gave(0, "result\n");
        assertThat(baton.json("attach", "work").field("attach").toString()).contains(id);
    }
}
