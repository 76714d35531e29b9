package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The real agent CLIs, set up by {@code baton install} alone. */
class AgentCliTest {
    private static final String FIRST = "'RUN <<cd /usr && KEPT=$((6 * 7))>>'";
    private static final String SECOND = "'RUN <<echo kept-$KEPT-$PWD>>'";

    @RegisterExtension
    final Baton baton = new Baton();

    private void assertKeepsAShell(String script) {
        assertThat(Agents.offline(baton, script).exited(0).out()).contains("kept-42-/usr");
        assertThat(baton.root().resolve("requests")).content().contains("- baton: ");
    }

    @Test
    void claudeCodeKeepsAShellAcrossTwoTurns() {
        assertKeepsAShell("""
            "$0" install claude
            export ANTHROPIC_BASE_URL=http://127.0.0.1:8080 ANTHROPIC_API_KEY=made-up
            claude -p %s --allowedTools mcp__baton__run
            claude -p %s --continue --allowedTools mcp__baton__run
            """.formatted(FIRST, SECOND));
    }

    /** Codex starts its first turn without a server that is slow to start, unless that is required. */
    @Test
    void codexKeepsAShellAcrossTwoTurns() {
        assertKeepsAShell("""
            mkdir ~/.codex
            printf '%%s\\n' 'model = "script"' 'model_provider = "script"' '[model_providers.script]' 'name = "script"' \\
              'base_url = "http://127.0.0.1:8080/v1"' 'wire_api = "responses"' > ~/.codex/config.toml
            "$0" install codex
            turn() { codex --no-daemon exec --skip-git-repo-check -c 'mcp_servers.baton.default_tools_approval_mode="approve"' \\
                  -c mcp_servers.baton.required=true "$@"; }
            turn %s
            turn resume --last %s
            """.formatted(FIRST, SECOND));
    }

    @Test
    void geminiFindsTheServerAndTheSkill() {
        Result result = Agents.offline(baton, """
            "$0" install gemini
            printf '{"%s": "TRUST_FOLDER"}' "$PWD" > ~/.gemini/trustedFolders.json
            export GOOGLE_GEMINI_BASE_URL=http://127.0.0.1:8080 GEMINI_API_KEY=made-up
            gemini mcp list 2>&1; gemini skills list 2>&1
            """);

        assertThat(result.exited(0).out()).containsPattern("baton: .*Connected").contains("Persistent terminals");
    }

    @Test
    void opencodeFindsTheServerAndTheSkill() {
        Result result = Agents.offline(baton, "\"$0\" install opencode; opencode mcp list 2>&1; opencode debug skill");

        assertThat(result.exited(0).out()).containsPattern("baton .*connected").contains("Persistent terminals");
    }

    @Test
    void theSkillsToolInstallsTheSkillFromAClone() {
        Needs.that(
                baton.shell("node -e 'process.exit(+!fs.promises.glob)'").status() == 0,
                "the skills tool needs Node.js 22");
        Agents.offline(
                        baton.with("CLONE", Baton.CHECKOUT.toString()),
                        "skills add \"$CLONE\" --agent claude-code --yes")
                .exited(0);

        assertThat(baton.project().resolve(".claude/skills/baton/SKILL.md"))
                .hasSameTextualContentAs(Baton.CHECKOUT.resolve("skills/baton/SKILL.md"));
    }
}
