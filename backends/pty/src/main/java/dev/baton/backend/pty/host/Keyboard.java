package dev.baton.backend.pty.host;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** The program's input, in order. A thread of its own writes it, since a program that does not read blocks the writer. */
final class Keyboard {
    private static final int CAPACITY = 8 << 20;
    private static final int PIECE = 4096;

    private final Deque<byte[]> queue = new ArrayDeque<>();
    private int queued;

    Keyboard(OutputStream program) {
        Thread.ofPlatform().daemon().start(() -> deliver(program));
    }

    /** Takes all of it, or nothing. */
    synchronized boolean offer(byte[] bytes) {
        if (queued + bytes.length > CAPACITY) {
            return false;
        }
        queue.add(bytes);
        queued += bytes.length;
        notifyAll();
        return true;
    }

    synchronized void awaitDelivery(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (queued > 0 && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    private void deliver(OutputStream program) {
        try {
            while (true) {
                byte[] bytes = next();
                for (int at = 0; at < bytes.length; at += PIECE) {
                    program.write(Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + PIECE)));
                }
                delivered(bytes.length);
            }
        } catch (IOException | InterruptedException _) {
            // The terminal has closed.
        }
    }

    private synchronized byte[] next() throws InterruptedException {
        while (queue.isEmpty()) {
            wait();
        }
        return queue.remove();
    }

    private synchronized void delivered(int count) {
        queued -= count;
        notifyAll();
    }
}
