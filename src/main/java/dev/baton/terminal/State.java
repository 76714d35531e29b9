package dev.baton.terminal;

/** What a terminal is doing. */
public enum State {
    IDLE,
    RUNNING,
    WAITING,
    EXITED,
    LOST;

    public boolean hasEnded() {
        return this == EXITED || this == LOST;
    }
}
