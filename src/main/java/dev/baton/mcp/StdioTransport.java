package dev.baton.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Mono;
import reactor.core.publisher.SignalType;

/**
 * One JSON-RPC message a line. The SDK's own transport for these protocol versions cannot cancel a request, and ends at
 * a line that it cannot parse.
 */
final class StdioTransport implements McpServerTransportProvider, McpServerTransport {
    /** For the answers to a client that closed its side right after asking. */
    private static final Duration FAREWELL = Duration.ofSeconds(5);

    private static final String UNREADABLE =
            "{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32700,\"message\":\"not a JSON-RPC message\"}}";

    private final McpJsonMapper json;
    private final OutputStream out;
    private final Map<Object, Disposable> requests = new ConcurrentHashMap<>();
    private final ExecutorService workers =
            Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
    private @Nullable McpServerSession session;

    StdioTransport(McpJsonMapper json, OutputStream out) {
        this.json = json;
        this.out = out;
    }

    void serve(InputStream in) throws IOException, InterruptedException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (!line.isBlank()) {
                receive(line);
            }
        }
        workers.shutdown();
        workers.awaitTermination(FAREWELL.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void receive(String line) {
        McpSchema.JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(json, line);
        } catch (IOException | RuntimeException _) {
            write(UNREADABLE);
            return;
        }
        McpServerSession live = requireNonNull(session);
        switch (message) {
            case McpSchema.JSONRPCRequest request -> {
                BaseSubscriber<Void> handling = new BaseSubscriber<>() {
                    @Override
                    protected void hookFinally(SignalType ending) {
                        requests.remove(request.id(), this);
                    }
                };
                requests.put(request.id(), handling);
                workers.execute(() -> live.handle(request).subscribe(handling));
            }
            case McpSchema.JSONRPCNotification notice
            when notice.method().equals("notifications/cancelled") ->
                Optional.ofNullable(notice.params() instanceof Map<?, ?> about ? about.get("requestId") : null)
                        .map(requests::get)
                        .ifPresent(Disposable::dispose);
            // A request that came early is handled by whoever brings the end of the handshake.
            default -> workers.execute(() -> live.handle(message).subscribe());
        }
    }

    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
        return Mono.fromCallable(() -> json.writeValueAsString(message))
                .doOnNext(this::write)
                .then();
    }

    private synchronized void write(String line) {
        try {
            out.write((line + "\n").getBytes(UTF_8));
        } catch (IOException _) {
            // The client has gone, and its side closes next.
        }
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> notifyClients(String method, Object parameters) {
        return requireNonNull(session).sendNotification(method, parameters);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return json.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {}
}
