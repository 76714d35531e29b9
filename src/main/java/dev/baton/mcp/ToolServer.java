package dev.baton.mcp;

import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Version;
import dev.baton.contract.BatonException;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.util.RawValue;

/** Serves Baton's commands as MCP tools. It keeps no state, so a daemon may come and go beneath it. */
public final class ToolServer {
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(1);
    private static final Set<String> WAITING_TOOLS = Set.of("run", "send", "wait");

    private final Operations operations;
    private final Conversation conversation = new Conversation(System.getenv());
    private final ScheduledThreadPoolExecutor ticker =
            new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().daemon().factory());

    private ToolServer(Operations operations) {
        this.operations = operations;
        ticker.setRemoveOnCancelPolicy(true);
    }

    /** Returns when the client has closed its side. */
    public static void serve(Operations operations, InputStream in, OutputStream out)
            throws IOException, InterruptedException {
        ToolServer server = new ToolServer(operations);
        McpJsonMapper json = new JacksonMcpJsonMapper(JsonMapper.shared());
        StdioTransport transport = new StdioTransport(json, out);
        McpServer.async(transport)
                .jsonMapper(json)
                // The commands check what comes in, with better errors, and the tests what goes out.
                .validateToolInputs(false)
                .jsonSchemaValidator((_, _) -> JsonSchemaValidator.ValidationResponse.asValid(""))
                .serverInfo("baton", Version.CURRENT)
                .instructions(ToolCatalogue.instructions())
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .tools(ToolCatalogue.tools().stream()
                        .map(tool -> new McpServerFeatures.AsyncToolSpecification(
                                tool, (exchange, request) -> server.call(tool, exchange, request)))
                        .toList())
                .build();
        transport.serve(in);
    }

    private Mono<McpSchema.CallToolResult> call(
            McpSchema.Tool tool, McpAsyncServerExchange exchange, McpSchema.CallToolRequest request) {
        return Mono.<String>create(answer -> {
                    Map<String, Object> arguments = requireNonNullElse(request.arguments(), Map.of());
                    Map<String, String> variables = conversation.variables(request);
                    Optional<Future<?>> progress = Optional.ofNullable(request.progressToken())
                            .filter(_ -> WAITING_TOOLS.contains(tool.name()))
                            .map(token -> reportProgress(exchange, token, arguments, variables));
                    String printed;
                    try (Operations.Call call = operations.prepare(Arguments.commandLine(tool, arguments), variables)) {
                        answer.onCancel(call::close);
                        printed = call.await();
                    } catch (BatonException e) {
                        printed = JsonMapper.shared().writeValueAsString(e.asResult());
                    } finally {
                        progress.ifPresent(ticking -> ticking.cancel(false));
                    }
                    answer.success(printed);
                })
                .map(ToolServer::result);
    }

    /** The seconds that have passed, and the terminal's last line. */
    private Future<?> reportProgress(
            McpAsyncServerExchange exchange,
            Object token,
            Map<String, Object> arguments,
            Map<String, String> variables) {
        AtomicLong seconds = new AtomicLong();
        List<String> lastLine = new ArrayList<>(
                List.of("read", "--json", String.valueOf(arguments.get("name")), "--tail=1", "--max-bytes=200"));
        Optional.ofNullable(arguments.get("scope")).ifPresent(scope -> lastLine.add("--scope=" + scope));
        return ticker.scheduleAtFixedRate(
                () -> {
                    String line;
                    try (Operations.Call call = operations.prepare(lastLine, variables)) {
                        line = JsonMapper.shared()
                                .readTree(call.await())
                                .path("output")
                                .asString("")
                                .strip();
                    } catch (BatonException _) {
                        line = "";
                    }
                    exchange.progressNotification(new McpSchema.ProgressNotification(
                                    token,
                                    (double) seconds.incrementAndGet(),
                                    null,
                                    line.isEmpty() ? "waiting" : line,
                                    null))
                            .subscribe();
                },
                PROGRESS_INTERVAL.toMillis(),
                PROGRESS_INTERVAL.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    private static McpSchema.CallToolResult result(String printed) {
        return McpSchema.CallToolResult.builder()
                .addTextContent(printed.strip())
                .structuredContent(new RawValue(printed.strip()))
                .isError(printed.startsWith("{\"error\""))
                .build();
    }
}
