package dev.baton.backend.tmux;

import dev.baton.contract.Environment;
import dev.baton.contract.Installed;
import java.nio.file.Path;

/** An installed tmux, and how its version differs from the others. */
record TmuxProgram(Installed installed) {
    static final Installed.Requirement REQUIREMENT = new Installed.Requirement(
            "tmux", 3, 2, "Install tmux 3.2 or newer: apt install tmux, or brew install tmux.");

    static TmuxProgram find(Environment environment, Path directory) {
        return new TmuxProgram(REQUIREMENT.find(environment, directory));
    }

    static TmuxProgram noted(String file, String version) {
        return new TmuxProgram(Installed.of(Path.of(file), version));
    }

    Path file() {
        return installed.file();
    }

    String version() {
        return installed.version();
    }

    /** Whether a bare {@code send-keys} sends the key that it is bound to. */
    boolean forwardsAnyKey() {
        return installed.isAtLeast(3, 3);
    }

    /** These pass a bracketed paste to the pane without a look at the key tables, so it would be no takeover. */
    boolean hidesPastesFromBindings() {
        return installed.isAtLeast(3, 4) && !installed.isAtLeast(3, 6);
    }

    /** Later versions escape control characters unless told not to. */
    String exactPaste() {
        return installed.isAtLeast(3, 7) ? "paste-buffer -drS" : "paste-buffer -dr";
    }
}
