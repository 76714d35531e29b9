package dev.baton.contract;

/** Whose turn it is in a terminal. The backend holds it, so that it can check it and write in one step. */
public enum Turn {
    /** The agent may write and read. */
    AGENT,
    /** A person was asked for and has not typed yet. */
    REQUESTED,
    /** A person has typed or taken it. Nothing is recorded. */
    HELD,
    /** The person handed back. It is the agent's once their traces are gone. */
    RETURNING,
    /** The person pressed Enter after a secret. The key is held back until the recording can resume safely. */
    SUBMITTED
}
