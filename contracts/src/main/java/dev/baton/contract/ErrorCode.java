package dev.baton.contract;

/** Why a call failed, as the {@code error.code} and the exit status that callers see. */
public enum ErrorCode {
    INVALID(2),
    NOT_FOUND(120),
    EXITED(120),
    LOST(120),
    HUMAN_OWNED(121),
    HUMAN_ONLY(121),
    NAME_TAKEN(122),
    BUSY(122),
    UNKNOWN_SHELL(122),
    SCREEN_CHANGED(122),
    UNCERTAIN(123),
    BACKEND_UNAVAILABLE(125),
    SANDBOXED(125),
    INTERNAL(125);

    private final int exitStatus;

    ErrorCode(int exitStatus) {
        this.exitStatus = exitStatus;
    }

    public int exitStatus() {
        return exitStatus;
    }
}
