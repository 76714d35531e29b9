package dev.baton.events;

import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Hands each event to every subscriber, and never waits for one. */
public final class EventBus {
    private static final int BACKLOG = 10_000;

    private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();

    public void publish(Event event) {
        for (Subscription subscription : subscriptions) {
            if (!subscription.queue.offer(event)) {
                subscription.overflowed = true;
            }
        }
    }

    public Subscription subscribe() {
        Subscription subscription = new Subscription();
        subscriptions.add(subscription);
        return subscription;
    }

    /** The events since it was made. */
    public final class Subscription implements AutoCloseable {
        private final BlockingQueue<Event> queue = new LinkedBlockingQueue<>(BACKLOG);
        private volatile boolean overflowed;

        public Optional<Event> next(Duration patience) throws InterruptedException {
            if (overflowed) {
                throw new BatonException(
                        ErrorCode.INTERNAL,
                        "events were lost: the reader fell " + BACKLOG + " behind",
                        "Read the stream faster, and catch up with: baton list");
            }
            return Optional.ofNullable(queue.poll(patience.toNanos(), TimeUnit.NANOSECONDS));
        }

        @Override
        public void close() {
            subscriptions.remove(this);
        }
    }
}
