package dev.baton.contract;

import java.util.Optional;

/**
 * Keeps terminals alive outside the daemon.
 *
 * <p>A listener is called, on a thread that may block, when a person has moved a pane's {@link Turn} or the pane may
 * be gone. It asks {@link Pane#state()} for the facts.
 */
public interface Backend extends AutoCloseable {
    BackendKind kind();

    /** Starts a terminal, recorded from its first byte. A failure leaves nothing running. */
    Pane open(Launch launch, Runnable listener);

    /** The pane that an earlier daemon opened with this id, if it still exists. */
    Optional<Pane> find(TerminalId id, Runnable listener);

    /** Lets go of the terminals without ending them. */
    @Override
    void close();
}
