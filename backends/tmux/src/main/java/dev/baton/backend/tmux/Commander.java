package dev.baton.backend.tmux;

import dev.baton.backend.tmux.ControlClient.Disconnected;
import java.util.Optional;

/** Runs lines of commands on a tmux server. Both methods give nothing if there is no server. */
interface Commander {
    Optional<Reply> send(String commands) throws Disconnected;

    /** For commands that are harmless to repeat. */
    Optional<Reply> ask(String commands);

    TmuxProgram program();
}
