package dev.baton.output;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Tells when logs grow. A log that nobody has waited on for a while is dropped, so its flood costs nothing. */
public final class LogWatcher implements AutoCloseable {
    /** Enough that a shell's prompts between calls do not cost a new registration each time. */
    private static final int UNHEARD_EVENTS = 16;

    private final WatchService service;
    private final Map<WatchKey, Watch> watches = new ConcurrentHashMap<>();

    public LogWatcher() throws IOException {
        service = FileSystems.getDefault().newWatchService();
        Thread.ofPlatform().daemon().name("log-watcher").start(this::dispatch);
    }

    public Watch watch(Path log, Runnable grown) {
        return new Watch(log, grown);
    }

    @Override
    public void close() throws IOException {
        service.close();
    }

    private void dispatch() {
        try {
            while (true) {
                WatchKey key = service.take();
                key.pollEvents();
                key.reset();
                Watch watch = watches.get(key);
                if (watch != null) {
                    watch.fire();
                }
            }
        } catch (InterruptedException | ClosedWatchServiceException _) {
            // The daemon is stopping.
        }
    }

    /** The interest in one log. */
    public final class Watch {
        private final Path log;
        private final Runnable grown;
        private @Nullable WatchKey key;
        private int listeners;
        private int unheard;

        private Watch(Path log, Runnable grown) {
            this.log = log;
            this.grown = grown;
        }

        /** Growth from now on is reported, until {@link #release()}. */
        public synchronized void acquire() {
            listeners++;
            unheard = 0;
            if (key == null) {
                try {
                    key = log.register(service, StandardWatchEventKinds.ENTRY_MODIFY);
                    watches.put(key, this);
                } catch (IOException | ClosedWatchServiceException _) {
                    // The terminal was just closed, or the user is out of watches. Waits also wake on a timer.
                }
            }
        }

        public synchronized void release() {
            listeners--;
        }

        public synchronized void cancel() {
            if (key != null) {
                watches.remove(key);
                key.cancel();
                key = null;
            }
        }

        private synchronized void fire() {
            if (listeners > 0) {
                grown.run();
            } else if (++unheard > UNHEARD_EVENTS) {
                cancel();
            }
        }
    }
}
