package dev.baton.os;

/** What a thread is doing, as far as one terminal is concerned. */
public enum ThreadWait {
    /** Running, or asleep for a set time. */
    WORKING,
    /** Blocked on the terminal and nothing else. */
    TERMINAL,
    /** Blocked on the terminal among other descriptors, with no timer near. */
    TERMINAL_AND_OTHERS,
    /** Watching the terminal until a timer runs out, which is soon. */
    TERMINAL_OR_TIMER,
    /** Blocked on something else. */
    ELSEWHERE,
    /** Blocked, and the kernel does not say on what. */
    HIDDEN;

    public boolean watchesTerminal() {
        return this == TERMINAL || this == TERMINAL_AND_OTHERS || this == TERMINAL_OR_TIMER;
    }
}
