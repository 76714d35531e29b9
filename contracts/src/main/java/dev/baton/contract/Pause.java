package dev.baton.contract;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for the few things that raise no event, such as the end of a process that is not our child. */
public final class Pause {
    private static final long FIRST_NANOS = 200_000;
    private static final long LONGEST_NANOS = 20_000_000;

    private Pause() {}

    /** Looks at the condition at growing intervals, and returns whether it came in time. */
    public static boolean until(Duration limit, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            long waited = System.nanoTime() - start;
            if (waited >= limit.toNanos()) {
                return false;
            }
            LockSupport.parkNanos(Math.clamp(waited / 4, FIRST_NANOS, LONGEST_NANOS));
        }
        return true;
    }
}
