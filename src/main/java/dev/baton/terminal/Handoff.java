package dev.baton.terminal;

import dev.baton.store.HandoffRow;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A person's turn as callers see it. */
public record Handoff(
        HandoffRow.State state,
        @Nullable String reason,
        @Nullable String note,
        Instant since) {}
