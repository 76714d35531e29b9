package dev.baton.contract;

import java.util.Optional;

/**
 * Where panes come from.
 *
 * <p>A listener is called, on a thread that may block, when a person has moved a pane's {@link Turn} or the pane may
 * be gone. It asks {@link Pane#state()} for the facts.
 */
public interface PaneSource extends AutoCloseable {
    /** The pane that an earlier daemon had under this id, if it still exists. */
    Optional<Pane> find(TerminalId id, TerminalFiles files, Runnable listener);

    /** Lets go of the terminals without ending them. */
    @Override
    void close();
}
