package dev.baton.daemon;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Accepts connections on loopback. The thread that accepts one also serves it, after making sure that another is
 * accepting, which saves every call a hand-over between threads.
 */
final class Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Listener.class);
    private static final int SPARE_THREADS = 3;
    private static final int MOST_THREADS = 2000;
    private static final int BACKLOG = 1024;

    interface Handler {
        void serve(SocketChannel connection) throws IOException;
    }

    private final ServerSocketChannel server;
    private final AtomicInteger threads = new AtomicInteger();
    private final AtomicInteger accepting = new AtomicInteger();

    Listener() throws IOException {
        server = ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), BACKLOG);
    }

    int port() {
        return server.socket().getLocalPort();
    }

    void start(Handler handler) {
        threads.incrementAndGet();
        accepting.incrementAndGet();
        Thread.ofPlatform().daemon().name("call").start(() -> {
            try {
                work(handler);
            } finally {
                threads.decrementAndGet();
            }
        });
    }

    void close() throws IOException {
        server.close();
    }

    private void work(Handler handler) {
        while (server.isOpen()) {
            SocketChannel accepted;
            try {
                accepted = server.accept();
            } catch (IOException _) {
                // Closed, or out of descriptors until some call ends.
                LockSupport.parkNanos(10_000_000);
                continue;
            }
            if (accepting.decrementAndGet() == 0 && threads.get() < MOST_THREADS) {
                start(handler);
            }
            try (SocketChannel connection = accepted) {
                handler.serve(connection);
            } catch (IOException _) {
                // The client went away, or was no launcher.
            } catch (RuntimeException e) {
                LOG.error("A connection failed", e);
            }
            if (accepting.getAndUpdate(count -> Math.min(count + 1, SPARE_THREADS)) >= SPARE_THREADS) {
                return;
            }
        }
    }
}
