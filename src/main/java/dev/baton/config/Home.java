package dev.baton.config;

import dev.baton.contract.TerminalId;
import java.nio.file.Path;

/** The folders under {@code BATON_HOME}. The daemon runs with umask 077, so all that it creates is private. */
public record Home(Path root) {
    /** The daemon's endpoint, locks and log, and the backends' sockets. */
    public Path run() {
        return root.resolve("run");
    }

    public Path database() {
        return root.resolve("state").resolve("baton.db");
    }

    public Path terminals() {
        return root.resolve("terminals");
    }

    public Path terminal(TerminalId id) {
        return terminals().resolve(id.value());
    }
}
