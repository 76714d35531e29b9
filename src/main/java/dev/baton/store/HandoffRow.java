package dev.baton.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The current or last time that a person had a terminal.
 *
 * @param secretAt a digest of the prompt at which their Enter hands back, if it does
 * @param collected whether a wait has reported its return
 */
public record HandoffRow(
        State state,
        @Nullable String reason,
        @Nullable String note,
        Instant since,
        @Nullable String secretAt,
        boolean collected) {
    public enum State {
        REQUESTED,
        HELD,
        RETURNED
    }
}
