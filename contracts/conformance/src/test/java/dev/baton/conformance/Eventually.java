package dev.baton.conformance;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;

/** Waits for a condition. The limit only ends a failing test: no test measures speed. */
public final class Eventually {
    private static final ConditionFactory AWAIT = Awaitility.await()
            .pollInSameThread()
            .pollDelay(Duration.ZERO)
            .pollInterval(Duration.ofMillis(5))
            .atMost(Duration.ofSeconds(30));

    private Eventually() {}

    public static void holds(Callable<Boolean> condition) {
        AWAIT.until(condition);
    }

    public static void asserted(ThrowingRunnable assertion) {
        AWAIT.untilAsserted(assertion);
    }
}
