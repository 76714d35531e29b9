package dev.baton.terminal;

import com.google.re2j.Pattern;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a call waits for.
 *
 * @param text also ends the wait when a line of output matches it
 */
public record Goal(Until until, @Nullable Pattern text, Duration timeout, int maxBytes) {
    /** Each also ends with the terminal's own process. */
    public enum Until {
        /** The command ends or waits for input. */
        INPUT,
        DONE,
        /** As {@link #INPUT}, or the output pauses. */
        IDLE,
        EXIT,
        HANDBACK
    }
}
