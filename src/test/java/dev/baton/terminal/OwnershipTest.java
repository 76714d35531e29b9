package dev.baton.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.store.HandoffRow;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnershipTest {
    private static final Instant ASKED = Instant.ofEpochSecond(1);
    private static final Instant TYPED = Instant.ofEpochSecond(2);
    private static final Instant DONE = Instant.ofEpochSecond(3);

    @Test
    void theReasonLastsUntilTheNextTakeover() {
        Ownership returned =
                Ownership.AGENT.requested("login", null, ASKED).held(TYPED).returned("done", DONE);
        assertThat(returned.view()).isEqualTo(new Handoff(HandoffRow.State.RETURNED, "login", "done", DONE));
        assertThat(returned.held(DONE).view()).isEqualTo(new Handoff(HandoffRow.State.HELD, null, null, DONE));
    }

    @Test
    void aTurnDatesFromItsFirstKey() {
        assertThat(Ownership.AGENT.held(TYPED).held(DONE).view().since()).isEqualTo(TYPED);
    }

    @Test
    void aHandbackIsNewsOnce() {
        Ownership returned = Ownership.AGENT.held(TYPED).returned(null, DONE);
        assertThat(List.of(returned.hasNews(), returned.collected().hasNews(), returned.isHuman()))
                .containsExactly(true, false, false);
    }
}
