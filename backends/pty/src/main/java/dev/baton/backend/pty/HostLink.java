package dev.baton.backend.pty;

import dev.baton.backend.pty.host.Wire;
import dev.baton.backend.pty.host.Wire.Message;
import dev.baton.backend.pty.host.Wire.Word;
import dev.baton.contract.BatonException;
import dev.baton.contract.Patience;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** The daemon's connection to one host. Requests from any thread are answered in order. */
final class HostLink {
    private static final String PEER = "the terminal's host process";

    private final SocketChannel channel;
    private final OutputStream out;
    private final Queue<CompletableFuture<Optional<Message>>> unanswered = new ArrayDeque<>();
    /** A host that is stopped would block a caller's own write for ever. */
    private final Executor writer =
            Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());

    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile boolean released;

    /** {@code changed} and {@code gone} are run on threads that may block. */
    HostLink(Path socket, Runnable changed, Runnable gone) throws IOException {
        channel = SocketChannel.open(Wire.address(socket));
        out = Channels.newOutputStream(channel);
        Thread.startVirtualThread(() -> listen(changed, gone));
    }

    boolean hasEnded() {
        return ended.isDone();
    }

    /** Empty if the host has ended. */
    Optional<Message> request(Message message) {
        CompletableFuture<Optional<Message>> reply = new CompletableFuture<>();
        synchronized (this) {
            if (!hasEnded()) {
                unanswered.add(reply);
                writer.execute(() -> send(message));
            } else {
                reply.complete(Optional.empty());
            }
        }
        Optional<Message> answer = Patience.await(reply, PEER);
        if (answer.isEmpty() && released) {
            throw BatonException.unavailable("the daemon is stopping", "Try again.");
        }
        return answer;
    }

    void awaitEnd() {
        Patience.await(ended, PEER);
    }

    /** The host lives on. */
    void release() {
        released = true;
        try {
            channel.close();
        } catch (IOException _) {
            // It was closed already.
        }
    }

    private void send(Message message) {
        try {
            Wire.send(out, message);
        } catch (IOException _) {
            // The listener meets the end too, and answers what is outstanding.
        }
    }

    private void listen(Runnable changed, Runnable gone) {
        try (channel) {
            DataInputStream in = Wire.input(channel);
            while (true) {
                Message message = Wire.receive(in);
                if (message.word() == Word.CHANGED) {
                    Thread.startVirtualThread(changed);
                } else {
                    answer(message);
                }
            }
        } catch (IOException _) {
            end();
        }
        if (!released) {
            gone.run();
        }
    }

    private synchronized void answer(Message message) {
        unanswered.remove().complete(Optional.of(message));
    }

    private synchronized void end() {
        ended.complete(true);
        unanswered.forEach(reply -> reply.complete(Optional.empty()));
        unanswered.clear();
    }
}
