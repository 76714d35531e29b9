package dev.baton.shell;

import dev.baton.contract.Input;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** How commands reach one shell, and its reports come back. */
public interface Channel {
    Dialect dialect();

    /** Empty before the shell has reported, or if it is caught doing so. */
    Optional<ShellStatus> status();

    /** When it last reported. */
    Instant statusTime();

    /** Prepares a command, and returns the keys that start it. */
    List<Input> stage(long run, byte[] command);

    /** Makes sure that a command that has not started never will. Returns whether there was one. */
    boolean unstage(long run);
}
