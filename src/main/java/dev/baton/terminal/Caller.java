package dev.baton.terminal;

import dev.baton.contract.Environment;
import java.nio.file.Path;
import java.util.Optional;

/** Whoever made the current call, by any way in. */
public interface Caller {
    /** What a new terminal takes over from its caller. */
    record Inheritance(Environment environment, String umask, long pid) {}

    Path directory();

    /** One of {@link Scopes#VARIABLES}, which come with every call. */
    Optional<String> variable(String name);

    /** Costs a round trip. */
    Inheritance inheritance();

    /** The terminal on the caller's standard input. */
    Optional<Path> tty();

    /** Whether the caller has ended. Output must not be marked as read for one that has. */
    boolean isGone();

    /** Tells them something that is no part of the result. */
    void remark(String text);

    /** For work that the caller need not wait for. */
    void afterReply(Runnable work);
}
