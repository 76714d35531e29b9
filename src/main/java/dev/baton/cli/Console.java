package dev.baton.cli;

import dev.baton.terminal.Caller;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The process that a command line came from. */
public interface Console extends Caller {
    void out(String text);

    void err(String text);

    void flush();

    @Override
    default void remark(String text) {
        err("baton: " + Printable.of(text) + "\n");
    }

    /** Whether standard output is a terminal. */
    boolean isWatched();

    /** Up to {@code limit} bytes of a file as the caller sees it, {@code -} being standard input. Empty if unreadable. */
    Optional<byte[]> readFile(String path, int limit);

    /** Ends the call by replacing the caller's process with this one. */
    void exec(List<String> argv);

    /** The launcher's real path. */
    Path launcher();
}
