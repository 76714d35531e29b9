package dev.baton.contract;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** How long a backend may take to answer. */
public final class Patience {
    public static final Duration LIMIT = Duration.ofSeconds(15);

    private Patience() {}

    public static <T> T await(Future<T> answer, String from) {
        try {
            return answer.get(LIMIT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException | InterruptedException _) {
            throw exhausted(from);
        }
    }

    public static BatonException exhausted(String from) {
        return BatonException.unavailable(
                from + " did not answer within " + LIMIT.toSeconds() + " seconds",
                "Check whether it is stopped or the machine is overloaded.");
    }
}
