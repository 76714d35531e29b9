package dev.baton.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** An agent CLI, and where and how it keeps skills and MCP servers. */
public enum Agent {
    CLAUDE("Claude Code"),
    CODEX("Codex"),
    GEMINI("Gemini CLI"),
    OPENCODE("opencode");

    /** Codex gives a server next to no variables unless it is told which. */
    private static final List<String> CODEX_VARIABLES = List.of(
            "BATON_BACKEND",
            "BATON_SCOPE",
            "XDG_RUNTIME_DIR",
            "SSH_AUTH_SOCK",
            "DISPLAY",
            "DBUS_SESSION_BUS_ADDRESS",
            "TMUX",
            "TMUX_PANE",
            "ZELLIJ",
            "ZELLIJ_SESSION_NAME");

    /** The CLIs' own limits would cut a long wait short. */
    private static final Duration CALL_LIMIT = Duration.ofHours(1);

    private final String title;

    Agent(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    Path skill(Function<String, Optional<Path>> variable, Path home) {
        return folder(variable, home).resolve("skills/baton/SKILL.md");
    }

    SettingsFile settings(Function<String, Optional<Path>> variable, Path home) {
        Path folder = folder(variable, home);
        return switch (this) {
            case CLAUDE ->
                new JsonSettings(
                        variable.apply("CLAUDE_CONFIG_DIR").orElse(home).resolve(".claude.json"), "mcpServers");
            case CODEX -> new TomlSettings(folder.resolve("config.toml"), "mcp_servers");
            case GEMINI -> new JsonSettings(folder.resolve("settings.json"), "mcpServers");
            case OPENCODE ->
                new JsonSettings(
                        folder.resolve(
                                Files.exists(folder.resolve("opencode.jsonc")) ? "opencode.jsonc" : "opencode.json"),
                        "mcp");
        };
    }

    /** Its entry for a server that {@code launcher} starts with these variables. */
    ObjectNode server(Path launcher, Map<String, String> variables) {
        ObjectNode server = JsonMapper.shared().createObjectNode();
        if (this == OPENCODE) {
            server.put("type", "local")
                    .putArray("command")
                    .add(launcher.toString())
                    .add("mcp");
        } else {
            server.put("command", launcher.toString()).putArray("args").add("mcp");
        }
        variables.forEach((name, value) -> server.withObjectProperty(this == OPENCODE ? "environment" : "env")
                .put(name, value));
        switch (this) {
            case CODEX ->
                CODEX_VARIABLES.forEach(server.put("tool_timeout_sec", (int) CALL_LIMIT.toSeconds())
                        .putArray("env_vars")::add);
            case GEMINI, OPENCODE -> server.put("timeout", (int) CALL_LIMIT.toMillis());
            case CLAUDE -> server.put("type", "stdio");
        }
        return server;
    }

    private Path folder(Function<String, Optional<Path>> variable, Path home) {
        return switch (this) {
            case CLAUDE -> variable.apply("CLAUDE_CONFIG_DIR").orElse(home.resolve(".claude"));
            case CODEX -> variable.apply("CODEX_HOME").orElse(home.resolve(".codex"));
            case GEMINI -> variable.apply("GEMINI_CLI_HOME").orElse(home).resolve(".gemini");
            case OPENCODE ->
                variable.apply("XDG_CONFIG_HOME")
                        .orElse(home.resolve(".config"))
                        .resolve("opencode");
        };
    }
}
