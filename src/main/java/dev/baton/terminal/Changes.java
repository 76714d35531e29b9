package dev.baton.terminal;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** Wakes the calls that wait on a terminal. A waiter takes the version before it looks, so it misses nothing. */
final class Changes {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private volatile long version;

    long version() {
        return version;
    }

    void signal() {
        lock.lock();
        try {
            long next = version + 1;
            version = next;
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    void await(long seen, long nanos) {
        lock.lock();
        try {
            for (long left = nanos; version == seen && left > 0; ) {
                left = changed.awaitNanos(left);
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException("nothing interrupts the daemon's threads", e);
        } finally {
            lock.unlock();
        }
    }
}
