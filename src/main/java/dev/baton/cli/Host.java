package dev.baton.cli;

import dev.baton.config.Home;
import dev.baton.terminal.Terminals;

/** The daemon, as far as commands need it. */
public interface Host {
    Home home();

    /** The first use makes this process the running daemon. */
    Terminals terminals();

    boolean isRunning();

    /** Begins to stop. Calls in flight are answered first. */
    void stop();
}
