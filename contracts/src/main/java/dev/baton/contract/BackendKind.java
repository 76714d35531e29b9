package dev.baton.contract;

/** What holds a terminal. */
public enum BackendKind {
    TMUX
}
