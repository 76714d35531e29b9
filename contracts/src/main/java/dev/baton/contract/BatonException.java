package dev.baton.contract;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** A failure to report to the caller: what happened, and what to do next. */
public final class BatonException extends RuntimeException {
    private final ErrorCode code;
    private final String hint;

    public BatonException(ErrorCode code, String message, String hint) {
        super(message, null, false, false);
        this.code = code;
        this.hint = hint;
    }

    public static BatonException invalid(String message, String hint) {
        return new BatonException(ErrorCode.INVALID, message, hint);
    }

    public static BatonException unavailable(String message, String hint) {
        return new BatonException(ErrorCode.BACKEND_UNAVAILABLE, message, hint);
    }

    /** As {@code --json} prints it. */
    public Map<String, Map<String, String>> asResult() {
        Map<String, String> error = new LinkedHashMap<>();
        error.put("code", code.name().toLowerCase(Locale.ROOT));
        error.put("message", getMessage());
        error.put("hint", hint);
        return Map.of("error", error);
    }

    public ErrorCode code() {
        return code;
    }

    public String hint() {
        return hint;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
