package dev.baton.contract;

/** Whose multiplexer session a terminal is in. */
public enum Placement {
    /** One of Baton's, or none. */
    OWN,
    /** The user's, in a window that Baton made. */
    HERE,
    /** The user's, in a pane that they made. */
    ADOPTED
}
