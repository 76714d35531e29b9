package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InstallTest {
    @RegisterExtension
    final Baton baton = new Baton();

    static Stream<Arguments> settings() {
        return Stream.of(
                Arguments.of(
                        "claude",
                        ".claude.json",
                        "{\n  \"numStartups\": 3.0,\n  \"projects\": {\"/a\": {\"mcpServers\": {}}}\n}\n"),
                Arguments.of("claude", ".claude.json", "{\"mcpServers\":{\"other\":{\"command\":\"x\"}},\"z\":\"東京\"}"),
                Arguments.of(
                        "gemini",
                        ".gemini/settings.json",
                        "\uFEFF// mine\r\n{\r\n  /* why */ \"theme\": \"dark\" // last\r\n}\r\n"),
                Arguments.of(
                        "opencode",
                        ".config/opencode/opencode.jsonc",
                        "{\n  \"mcp\": {\n    // off\n    \"other\": {\"enabled\": false},\n  },\n}\n"),
                Arguments.of(
                        "codex",
                        ".codex/config.toml",
                        "# mine\nmodel = \"m\"\n\n[mcp_servers.other]\ncommand = \"x\" # why\n"),
                Arguments.of("codex", ".codex/config.toml", "\uFEFFmodel = \"m\"\r\n"));
    }

    private Path write(String name, String text) throws IOException {
        Path file = baton.userHome().resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @ParameterizedTest
    @MethodSource("settings")
    void addsOnceAndRemovesWithoutATrace(String agent, String name, String text) throws IOException {
        Path file = write(name, text);
        assertThat(baton.call("install", agent, "--print").exited(0).out())
                .contains("would add", file.toString(), "\"mcp\"");
        assertThat(Files.readString(file)).isEqualTo(text);

        assertThat(baton.call("install", agent).exited(0).err()).contains("outside its sandbox");
        String installed = Files.readString(file);
        assertThat(installed).contains(Baton.LAUNCHER.toString(), baton.home().toString());
        assertThat(baton.json("install", agent).field("changes").findValuesAsString("step"))
                .containsOnly("none");
        assertThat(Files.readString(file)).isEqualTo(installed);

        baton.json("install", agent, "--remove").exited(0);
        assertThat(Files.readString(file)).isEqualTo(text);
        assertThat(baton.shell("find ~ -type f").out()).isEqualTo(file + "\n");
    }

    @Test
    void findsItsEntryAfterTheAgentHasRewrittenTheFile() throws IOException {
        Path json = write(
                ".claude.json",
                "{\"mcpServers\": {\"a\": {}, \"baton\": {\"command\": \"/old/baton\", \"args\": [\"mcp\"], \"mine\": 1, \"env\": {\"BATON_HOME\": \"/old\"}}}}");
        baton.call("install", "claude").exited(0);
        assertThat(json)
                .content()
                .contains(Baton.LAUNCHER.toString(), "\"mine\":1")
                .doesNotContain("/old");

        Path toml = write(
                ".codex/config.toml",
                "[mcp_servers.baton]\ncommand = 'baton'\nargs = [\n  'mcp',\n]\n\n[mcp_servers.baton.env]\nA = '1'\n\n# next\n[tui]\nx = 1\n");
        baton.call("install", "codex", "--remove").exited(0);
        assertThat(Files.readString(toml)).isEqualTo("\n# next\n[tui]\nx = 1\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        claude | .claude.json       | {"a": 1                                       | cannot be parsed
        claude | .claude.json       | []                                            | does not hold settings
        claude | .claude.json       | {"mcpServers": {"baton": {"command": "npx"}}} | some other program
        codex  | .codex/config.toml | model =                                       | cannot be parsed
        codex  | .codex/config.toml | mcp_servers = {a = {command = "x"}}           | cannot edit safely
        """)
    void changesNothingWhereItCannotBeSure(String agent, String name, String text, String cause) throws IOException {
        Path file = write(name, text);

        baton.json("install", agent).rejected(cause);

        assertThat(file).hasContent(text);
        assertThat(baton.shell("find ~ -type f").out()).isEqualTo(file + "\n");
    }

    @Test
    void keepsLinksPermissionsAndASkillThatWasEdited() {
        baton.shell(
                        "cd && echo '{\"a\": 1}' > real && chmod 640 real && ln -s real .claude.json && $0 install claude && echo mine >> .claude/skills/baton/SKILL.md")
                .exited(0);
        assertThat(baton.shell("cd && readlink .claude.json && stat -c %a real && grep -c baton real")
                        .out())
                .isEqualTo("real\n640\n1\n");

        assertThat(baton.json("install", "claude", "--remove").text("changes/0/step"))
                .isEqualTo("keep");
        assertThat(baton.userHome().resolve(".claude/skills/baton/SKILL.md"))
                .content()
                .endsWith("mine\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        bash ; eval "$(baton completion bash)"
        zsh  ; eval "$(baton completion zsh)"
        fish ; baton completion fish | source
        """)
    void completesCommandsNamesOptionsAndValues(String shell, String setUp) {
        Needs.programs(baton, shell);
        Baton user = baton.with("PATH", Baton.LAUNCHER.getParent() + ":" + Baton.PATH);
        user.call("open", "my job", "--", "echo", "completed");
        user.call("open", "work", "--shell", shell);
        baton.run(setUp).gave(0, "");

        for (String begun : List.of("baton wai", "my", "--unt", "ex")) {

            baton.json("send", "work", "--keys", "Tab", "--", begun);
        }

        Eventually.asserted(
                () -> assertThat(baton.call("snapshot", "work").out()).contains("baton wait my\\ job --until exit"));
    }
}
