package dev.baton.terminal;

import dev.baton.store.HandoffRow;
import dev.baton.store.HandoffRow.State;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who has a terminal and why, as a value. The backend decides the turn; this remembers the story around it.
 *
 * @param handoff null until a person first has a part in it
 */
record Ownership(@Nullable HandoffRow handoff) {
    static final Ownership AGENT = new Ownership(null);

    boolean isHuman() {
        return handoff != null && handoff.state() != State.RETURNED;
    }

    boolean is(State state) {
        return handoff != null && handoff.state() == state;
    }

    /** Whether a hand-back has happened that no wait has reported. */
    boolean hasNews() {
        return handoff != null && handoff.state() == State.RETURNED && !handoff.collected();
    }

    Optional<String> secretAt() {
        return Optional.ofNullable(handoff).filter(_ -> isHuman()).map(HandoffRow::secretAt);
    }

    Ownership requested(@Nullable String reason, @Nullable String secretAt, Instant now) {
        return new Ownership(new HandoffRow(State.REQUESTED, reason, null, now, secretAt, false));
    }

    Ownership held(Instant now) {
        if (is(State.HELD)) {
            return this;
        }
        HandoffRow asked = isHuman() ? handoff : null;
        return new Ownership(new HandoffRow(
                State.HELD,
                asked == null ? null : asked.reason(),
                null,
                now,
                asked == null ? null : asked.secretAt(),
                false));
    }

    Ownership returned(@Nullable String note, Instant now) {
        return new Ownership(new HandoffRow(
                State.RETURNED, handoff != null && isHuman() ? handoff.reason() : null, note, now, null, false));
    }

    Ownership collected() {
        return handoff != null && hasNews()
                ? new Ownership(
                        new HandoffRow(State.RETURNED, handoff.reason(), handoff.note(), handoff.since(), null, true))
                : this;
    }

    @Nullable
    Handoff view() {
        return handoff == null
                ? null
                : new Handoff(
                        handoff.state(),
                        handoff.reason(),
                        handoff.note(),
                        handoff.since().truncatedTo(ChronoUnit.MILLIS));
    }
}
