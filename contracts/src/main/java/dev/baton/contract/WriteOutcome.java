package dev.baton.contract;

/** How far a write got. Only {@link Refused} is safe to try again. */
public sealed interface WriteOutcome {
    record Written() implements WriteOutcome {}

    /** Nothing was written: the turn has passed, or the pane is gone. */
    record Refused() implements WriteOutcome {}

    record Uncertain(String cause) implements WriteOutcome {}
}
