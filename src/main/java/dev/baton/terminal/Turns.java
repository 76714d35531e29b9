package dev.baton.terminal;

import dev.baton.contract.Pane;
import dev.baton.contract.PaneState;
import dev.baton.contract.Turn;
import java.time.Instant;

/** Follows the turns that a person's keys have caused in the backend. */
final class Turns {
    private Turns() {}

    static Runnable listener(Terminal terminal) {
        return unlessStopping(terminal, () -> follow(terminal));
    }

    /** For work that no call waits for. A stopping daemon closes its backends and store beneath it, and the next catches up. */
    static Runnable unlessStopping(Terminal terminal, Runnable work) {
        return () -> {
            try {
                work.run();
            } catch (RuntimeException e) {
                if (!terminal.services().stopping().get()) {
                    throw e;
                }
            }
        };
    }

    /** Brings the terminal in line with its pane, and completes a hand-back that a key has begun. */
    static void follow(Terminal terminal) {
        synchronized (terminal) {
            Pane pane = terminal.pane().orElse(null);
            if (pane == null) {
                return;
            }
            PaneState state = pane.state().orElse(null);
            if (state == null) {
                terminal.paneGone();
                return;
            }
            Instant now = terminal.services().clock().instant();
            Ownership ownership = terminal.ownership();
            if (state.turn() != Turn.AGENT && (state.turn() == Turn.HELD || !ownership.isHuman())) {
                terminal.own(
                        state.turn() == Turn.REQUESTED ? ownership.requested(null, null, now) : ownership.held(now));
            }
            switch (state.turn()) {
                case AGENT -> {
                    if (ownership.isHuman()) {
                        // A daemon died between passing the turn and storing it.
                        terminal.own(ownership.returned(null, now));
                    }
                }
                case RETURNING ->
                    new Handback(terminal, pane, state)
                            .complete(null, state.share() ? Handback.Manner.SHARED : Handback.Manner.PRIVATE);
                case SUBMITTED -> new Handback(terminal, pane, state).submitSecret();
                case REQUESTED, HELD -> {}
            }
        }
    }
}
