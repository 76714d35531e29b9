package dev.baton.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.conformance.Baton;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The one client that times every MCP server. */
final class McpClient implements AutoCloseable {
    private final Process server;
    private final BufferedReader answers;
    private final PrintStream requests;
    private int lastId;

    McpClient(Baton baton, String... argv) {
        ProcessBuilder builder = new ProcessBuilder(argv)
                .directory(baton.project().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().putAll(baton.environment());
        try {
            server = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        answers = server.inputReader(UTF_8);
        requests = new PrintStream(server.getOutputStream(), false, UTF_8);
        request(
                "initialize",
                Map.of(
                        "protocolVersion",
                        "2025-06-18",
                        "capabilities",
                        Map.of(),
                        "clientInfo",
                        Map.of("name", "bench", "version", "1")));
        send(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));
    }

    JsonNode call(String tool, Map<String, Object> arguments) {
        return request("tools/call", Map.of("name", tool, "arguments", arguments))
                .path("structuredContent");
    }

    private JsonNode request(String method, Map<String, Object> parameters) {
        send(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", parameters));
        return answers.lines()
                .map(JsonMapper.shared()::readTree)
                .filter(answer -> answer.path("id").asInt(0) == lastId)
                .findFirst()
                .orElseThrow()
                .path("result");
    }

    private void send(Map<String, Object> message) {
        requests.print(JsonMapper.shared().writeValueAsString(message) + "\n");
        requests.flush();
    }

    @Override
    public void close() {
        requests.close();
        server.onExit().join();
    }
}
