package dev.baton.contract;

import java.nio.file.Path;

/** Keeps terminals alive outside the daemon. */
public interface Backend extends PaneSource {
    /** Returns its version if this caller can use it, and otherwise throws. It starts no terminal. */
    String check(Environment environment, Path directory);

    /** Starts a terminal, recorded from its first byte. A failure leaves nothing running. */
    Pane open(Launch launch, Runnable listener);
}
