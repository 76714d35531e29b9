package dev.baton.backend.tmux;

import java.util.List;

/**
 * tmux's answer to one line of commands.
 *
 * @param failed whether a command failed, which skips the rest; the last of {@code lines} then says why
 */
record Reply(List<String> lines, boolean failed) {
    String error() {
        return lines.isEmpty() ? "no reason given" : lines.getLast();
    }
}
