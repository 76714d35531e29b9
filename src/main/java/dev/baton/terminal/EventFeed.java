package dev.baton.terminal;

import dev.baton.contract.TerminalId;
import dev.baton.events.Event;
import dev.baton.events.EventBus;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A stream of events for one listener.
 *
 * <p>Terminals are otherwise looked at only for a caller, so while a feed is open it watches each of them itself.
 */
public final class EventFeed implements AutoCloseable {
    private static final Duration CALLER_LOOK = Duration.ofMillis(500);
    private static final long SETTLE_NANOS = 12_000_000;
    private static final long RUNNING_LOOK_NANOS = 200_000_000;

    private final Registry registry;
    private final Services services;
    private final @Nullable TerminalId only;
    private final EventBus.Subscription subscription;
    private final Set<Terminal> watched = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    EventFeed(Registry registry, Services services, @Nullable Address only) {
        this.registry = registry;
        this.services = services;
        this.only = only == null ? null : registry.get(only).row().id();
        // What happened while nobody listened is not news.
        registry.all().forEach(Terminal::refresh);
        this.subscription = services.events().subscribe();
        registry.all().forEach(this::watch);
    }

    /** Empty when the time is up, the caller has gone or the daemon is stopping. */
    public Optional<Event> next(Instant deadline, Caller caller) throws InterruptedException {
        while (!services.stopping().get()
                && !caller.isGone()
                && services.clock().instant().isBefore(deadline)) {
            Duration left = Duration.between(services.clock().instant(), deadline);
            Optional<Event> event = subscription
                    .next(left.compareTo(CALLER_LOOK) < 0 ? left : CALLER_LOOK)
                    .filter(next -> isWanted(next.terminal()));
            if (event.isPresent()) {
                registry.find(new Address(event.get().terminal().value(), "")).ifPresent(this::watch);
                return event;
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        closed = true;
        subscription.close();
        watched.forEach(terminal -> terminal.changes().signal());
    }

    private boolean isWanted(TerminalId id) {
        return only == null || only.equals(id);
    }

    private void watch(Terminal terminal) {
        if (isWanted(terminal.row().id()) && watched.add(terminal)) {
            Thread.startVirtualThread(Turns.unlessStopping(terminal, () -> follow(terminal)));
        }
    }

    /** Looking is what publishes a terminal's changes. */
    private void follow(Terminal terminal) {
        try {
            while (!closed && !services.stopping().get()) {
                long seen = terminal.changes().version();
                terminal.logWatch().acquire();
                try {
                    State state = Inspection.of(terminal).state();
                    if (state.hasEnded()) {
                        return;
                    }
                    terminal.changes().await(seen, state == State.RUNNING ? RUNNING_LOOK_NANOS : Long.MAX_VALUE);
                } finally {
                    terminal.logWatch().release();
                }
                // Lets a prompt finish, and keeps a flood from costing a look per write.
                LockSupport.parkNanos(SETTLE_NANOS);
            }
        } finally {
            watched.remove(terminal);
        }
    }
}
