package dev.baton.daemon;

import dev.baton.cli.Cli;
import dev.baton.cli.Console;
import dev.baton.cli.Host;
import dev.baton.config.Amounts;
import dev.baton.config.Home;
import dev.baton.config.Limits;
import dev.baton.terminal.Terminals;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The daemon's life.
 *
 * <p>The launcher cannot know whether a command needs a daemon, so one is started for {@code --help} too. It counts
 * as running only once a command has used the terminals, and otherwise leaves as soon as it has no call.
 */
final class Daemon implements Host {
    private static final Logger LOG = LoggerFactory.getLogger(Daemon.class);
    private static final Duration IDLE_LIMIT = Amounts.duration(System.getProperty("baton.idle", "15m"));
    /** For the launcher that started it to connect. */
    private static final Duration FIRST_CALL_LIMIT = Duration.ofSeconds(10);

    private static final Duration DRAIN_LIMIT = Duration.ofSeconds(5);
    /** After a reply this large the heap is given back at once. */
    private static final long ROOMY_HEAP = 64L * Limits.MIB;

    private final Home home;
    private final Home seat;
    private final Path launcher;
    private final FileChannel lock;
    private final Listener listener = new Listener();
    private final Endpoint endpoint = Endpoint.on(listener.port());
    private final Build build = new Build();
    private final Cli cli = new Cli(this);
    private final Object startingUp = new Object();
    private volatile @Nullable Terminals terminals;

    private int calls;
    private boolean served;
    private boolean stopping;
    private long lastCall = System.nanoTime();

    /** {@code seat} is where it is published and holds its lock: {@code home}, unless it only looks at that. */
    Daemon(Home home, Home seat, Path launcher, FileChannel lock) throws IOException {
        this.seat = seat;
        this.home = home;
        this.launcher = launcher;
        this.lock = lock;
        listener.start(this::serve);
        endpoint.publish(seat);
    }

    @Override
    public Home home() {
        return home;
    }

    @Override
    public Terminals terminals() {
        synchronized (startingUp) {
            if (terminals == null) {
                List<String> wake = List.of("/usr/bin/env", "BATON_HOME=" + home.root(), launcher.toString(), "list");
                try {
                    terminals = new Terminals(home, Wiring.backends(home, launcher, wake), InstantSource.system());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return terminals;
        }
    }

    @Override
    public Terminals scratchTerminals(Home scratch) throws IOException {
        return new Terminals(scratch, Wiring.backends(scratch, launcher, List.of("true")), InstantSource.system());
    }

    @Override
    public List<String> mcpServer(Console caller) {
        return Wiring.mcpServer(home, caller);
    }

    @Override
    public boolean isRunning() {
        return terminals != null;
    }

    @Override
    public synchronized void stop() {
        if (!stopping) {
            stopping = true;
            notifyAll();
            try {
                Endpoint.withdraw(seat);
                listener.close();
            } catch (IOException e) {
                LOG.warn("Cannot withdraw the endpoint", e);
            }
        }
    }

    /** Returns when the process should exit. */
    void awaitEnd() {
        try (lock) {
            awaitStop();
            Optional.ofNullable(terminals).ifPresent(Terminals::interruptWaits);
            awaitCalls();
            if (terminals != null) {
                terminals.close();
            }
        } catch (IOException | InterruptedException e) {
            LOG.warn("The daemon did not stop cleanly", e);
        }
    }

    private synchronized void awaitStop() throws InterruptedException {
        while (!stopping) {
            Duration limit = isRunning() ? IDLE_LIMIT : served ? Duration.ZERO : FIRST_CALL_LIMIT;
            long left = calls > 0 ? IDLE_LIMIT.toNanos() : lastCall + limit.toNanos() - System.nanoTime();
            if (left > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } else {
                stop();
            }
        }
    }

    private synchronized void awaitCalls() throws InterruptedException {
        long deadline = System.nanoTime() + DRAIN_LIMIT.toNanos();
        while (calls > 0 && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
    }

    private void serve(SocketChannel connection) throws IOException {
        Wire wire = new Wire(connection);
        if (!wire.isGreetedBy(endpoint) || !enter()) {
            return;
        }
        boolean answered = false;
        try {
            wire.welcome(endpoint);
            LauncherSession session = new LauncherSession(wire, endpoint.welcome());
            if (build.isSupersededFor(session.launcherLink())) {
                stop();
                session.retry();
                return;
            }
            answered = true;
            session.finish(cli.execute(session.argv(), session));
        } finally {
            leave(answered);
        }
        if (Runtime.getRuntime().totalMemory() > ROOMY_HEAP && isIdle()) {
            System.gc();
        }
    }

    /** A launcher that is not welcomed has sent nothing, and starts the next daemon. */
    private synchronized boolean enter() {
        if (!stopping) {
            calls++;
        }
        return !stopping;
    }

    private synchronized void leave(boolean answered) {
        calls--;
        served |= answered;
        lastCall = System.nanoTime();
        if (stopping || !isRunning()) {
            notifyAll();
        }
    }

    private synchronized boolean isIdle() {
        return calls == 0;
    }
}
