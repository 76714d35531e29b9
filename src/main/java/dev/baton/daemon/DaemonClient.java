package dev.baton.daemon;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Home;
import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.mcp.Operations;
import dev.baton.terminal.Scopes;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.zeroturnaround.exec.ProcessExecutor;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls the daemon as {@code bin/baton} does, and has that start one when none answers. */
final class DaemonClient implements Operations {
    /** One that is being replaced sends a call back once. */
    private static final int ATTEMPTS = 4;

    private final Home home;
    private final Path launcher;
    private final Path directory;
    private final String locale;
    private volatile @Nullable Endpoint endpoint;

    /** This JVM runs in a UTF-8 locale, so {@code locale} has the caller's own LC_ALL. */
    DaemonClient(Home home, Path launcher, Path directory, String locale) {
        this.home = home;
        this.launcher = launcher;
        this.directory = directory;
        this.locale = locale;
    }

    @Override
    public Operations.Call prepare(List<String> argv, Map<String, String> variables) {
        List<String> fields = new ArrayList<>(List.of(launcher.toString(), directory.toString(), ""));
        Scopes.VARIABLES.forEach(
                name -> fields.add(variables.getOrDefault(name, requireNonNullElse(System.getenv(name), ""))));
        fields.add(Integer.toString(argv.size()));
        fields.addAll(argv);
        byte[] request = (String.join("\0", fields) + "\0").getBytes(UTF_8);
        if (request.length > Limits.REQUEST_BYTES) {
            throw BatonException.invalid(
                    "the arguments are longer than " + Limits.REQUEST_BYTES / Limits.MIB + " MiB",
                    "Put them in a file.");
        }
        return new Exchange(request);
    }

    private final class Exchange implements Operations.Call {
        private final byte[] request;
        private @Nullable SocketChannel channel;
        private boolean closed;

        Exchange(byte[] request) {
            this.request = request;
        }

        @Override
        public String await() {
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                Optional<String> printed = connect().flatMap(this::converse);
                if (printed.isPresent()) {
                    return printed.get();
                }
            }
            throw new BatonException(
                    ErrorCode.INTERNAL,
                    "the daemon does not answer",
                    "See " + home.run().resolve("daemon.log"));
        }

        @Override
        public synchronized void close() {
            closed = true;
            try (SocketChannel _ = channel) {
                channel = null;
            } catch (IOException _) {
                // It was closed already.
            }
        }

        private Optional<SocketChannel> connect() {
            Optional<SocketChannel> connection = Optional.ofNullable(endpoint)
                    .flatMap(Endpoint::connect)
                    .or(DaemonClient.this::findDaemon)
                    .or(() -> {
                        startDaemon();
                        return findDaemon();
                    });
            synchronized (this) {
                channel = connection.orElse(null);
                if (closed) {
                    close();
                }
            }
            return connection;
        }

        /** Empty if the daemon did nothing, and another has to be asked. */
        private Optional<String> converse(SocketChannel connection) {
            try (connection) {
                InputStream in = new BufferedInputStream(Channels.newInputStream(connection));
                OutputStream out = Channels.newOutputStream(connection);
                out.write(request);
                ByteArrayOutputStream printed = new ByteArrayOutputStream();
                while (true) {
                    int type = in.read();
                    byte[] payload = type == 0 ? new byte[0] : upToNul(in);
                    switch (type) {
                        case 'o' -> printed.writeBytes(payload);
                        case 'O' -> {
                            printed.writeBytes(in.readNBytes(Integer.parseInt(new String(payload, US_ASCII))));
                            out.write(0);
                        }
                        case 'E' -> out.write(inheritance());
                        case 'x' -> {
                            return Optional.of(printed.toString(UTF_8));
                        }
                        case 'R' -> {
                            return Optional.empty();
                        }
                        default -> {}
                    }
                }
            } catch (IOException _) {
                throw new BatonException(
                        ErrorCode.UNCERTAIN,
                        "the daemon went away during this call, which may or may not have taken effect",
                        "Terminals live on. Look with list; pick a command up with wait.");
            }
        }
    }

    private Optional<SocketChannel> findDaemon() {
        Optional<Endpoint> published = Endpoint.read(home);
        endpoint = published.orElse(null);
        return published.flatMap(Endpoint::connect);
    }

    private synchronized void startDaemon() {
        JsonNode error = JsonMapper.shared()
                .readTree(asCaller("exec \"$0\" list --json"))
                .path("error");
        if (!error.isMissingNode()) {
            throw new BatonException(
                    ErrorCode.valueOf(error.get("code").asString().toUpperCase(Locale.ROOT)),
                    error.get("message").asString(),
                    error.get("hint").asString());
        }
    }

    /** A JVM knows neither its umask nor its variables' bytes. */
    private byte[] inheritance() {
        return asCaller("umask; echo $PPID; /usr/bin/env -0; printf '\\0'");
    }

    private byte[] asCaller(String script) {
        try {
            return new ProcessExecutor(
                            "/bin/bash",
                            "-pc",
                            "if [ \"$1\" ]; then LC_ALL=$1; else unset LC_ALL; fi; " + script,
                            launcher.toString(),
                            locale)
                    .readOutput(true)
                    .redirectError(OutputStream.nullOutputStream())
                    .execute()
                    .output();
        } catch (IOException | InterruptedException | TimeoutException e) {
            throw new BatonException(
                    ErrorCode.INTERNAL, "cannot run bash: " + e.getMessage(), "Restart the MCP server.");
        }
    }

    private static byte[] upToNul(InputStream in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int b = in.read(); b != 0; b = in.read()) {
            if (b < 0) {
                throw new EOFException();
            }
            bytes.write(b);
        }
        return bytes.toByteArray();
    }
}
