package dev.baton.contract;

import java.util.Locale;

/** What holds a terminal, in the order of preference. */
public enum BackendKind {
    TMUX,
    ZELLIJ,
    PTY;

    /** As users write it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
