package dev.baton.backend.tmux;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.zaxxer.nuprocess.NuAbstractProcessHandler;
import com.zaxxer.nuprocess.NuProcess;
import com.zaxxer.nuprocess.NuProcessBuilder;
import dev.baton.contract.Patience;
import dev.baton.contract.Tokens;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One {@code tmux -C} process. Requests from any thread are answered in order. */
final class ControlClient extends NuAbstractProcessHandler {
    /** Given to listeners when the client ends, in place of a notification from tmux. */
    static final String ENDED = "%baton-ended";

    /** The client ended before it answered. */
    static final class Disconnected extends Exception {
        Disconnected(String complaint) {
            super(complaint, null, false, false);
        }
    }

    private final String terminator = Tokens.random(8);
    private final Queue<CompletableFuture<Optional<Reply>>> unanswered = new ArrayDeque<>();
    private final StringBuilder complaint = new StringBuilder();
    private final Consumer<String> notifications;
    private final ControlParser parser;
    private final CompletableFuture<Boolean> attached = new CompletableFuture<>();
    private @Nullable NuProcess process;
    private boolean ended;

    private ControlClient(Consumer<String> notifications) {
        this.notifications = notifications;
        this.parser = new ControlParser(terminator, this::answer, this::notified);
    }

    /** The listener runs on the thread that reads replies, so it must not wait for one. */
    static ControlClient start(
            List<String> argv, Path directory, Map<String, String> environment, Consumer<String> listener) {
        ControlClient client = new ControlClient(listener);
        NuProcessBuilder builder = new NuProcessBuilder(argv, environment);
        builder.setCwd(directory);
        builder.setProcessListener(client);
        NuProcess process = builder.start();
        synchronized (client) {
            client.process = process;
        }
        return client;
    }

    Reply request(String commands) throws Disconnected {
        // tmux can run a line of input ahead of the command that the client was started with.
        Patience.await(attached, "tmux");
        CompletableFuture<Optional<Reply>> reply = new CompletableFuture<>();
        byte[] line = (commands + "\ndisplay-message -p " + terminator + "\n").getBytes(UTF_8);
        synchronized (this) {
            if (ended || process == null) {
                throw disconnected();
            }
            unanswered.add(reply);
            try {
                process.writeStdin(ByteBuffer.wrap(line));
            } catch (IllegalStateException _) {
                // The process is ending, and onExit answers what is outstanding.
            }
        }
        return Patience.await(reply, "tmux").orElseThrow(this::disconnected);
    }

    synchronized boolean isEnded() {
        return ended;
    }

    synchronized void close() {
        if (process != null) {
            process.closeStdin(true);
        }
    }

    @Override
    public void onStdout(ByteBuffer buffer, boolean closed) {
        parser.feed(drain(buffer));
    }

    @Override
    public synchronized void onStderr(ByteBuffer buffer, boolean closed) {
        complaint.append(new String(drain(buffer), UTF_8));
    }

    @Override
    public void onExit(int status) {
        synchronized (this) {
            ended = true;
            unanswered.forEach(reply -> reply.complete(Optional.empty()));
            unanswered.clear();
        }
        attached.complete(false);
        notifications.accept(ENDED);
    }

    private void notified(String notification) {
        if (notification.startsWith("%session-changed ")) {
            attached.complete(true);
        }
        notifications.accept(notification);
    }

    private synchronized void answer(Reply reply) {
        unanswered.remove().complete(Optional.of(reply));
    }

    private synchronized Disconnected disconnected() {
        return new Disconnected(
                complaint.isEmpty() ? "its server ended" : complaint.toString().strip());
    }

    private static byte[] drain(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }
}
