package dev.baton.mcp;

import io.modelcontextprotocol.spec.McpSchema;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The calling agent's conversation id, under the variable in which its own shell tool would find it. */
final class Conversation {
    private static final String CLAUDE = "CLAUDE_CODE_SESSION_ID";

    private final Optional<Path> claudeSession;

    Conversation(Map<String, String> environment) {
        Path settings = Path.of(environment.getOrDefault("CLAUDE_CONFIG_DIR", environment.get("HOME") + "/.claude"));
        claudeSession = ProcessHandle.current()
                .parent()
                .filter(_ -> environment.containsKey(CLAUDE))
                .map(agent -> settings.resolve("sessions/" + agent.pid() + ".json"));
    }

    /**
     * Codex names it in each call. Claude Code's variable is from before it resumed or cleared a conversation, and
     * its record of its own process is current.
     */
    Map<String, String> variables(McpSchema.CallToolRequest request) {
        Map<String, String> variables = new HashMap<>();
        Optional.ofNullable(request.meta())
                .map(meta -> meta.get("threadId"))
                .ifPresent(id -> variables.put("CODEX_THREAD_ID", id.toString()));
        claudeSession.flatMap(Conversation::sessionId).ifPresent(id -> variables.put(CLAUDE, id));
        return variables;
    }

    private static Optional<String> sessionId(Path record) {
        try {
            return JsonMapper.shared().readTree(record).path("sessionId").stringValueOpt();
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }
}
