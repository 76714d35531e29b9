package dev.baton.backend.tmux;

import dev.baton.contract.Adopter;
import dev.baton.contract.Screen;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Turn;
import java.nio.file.Path;
import java.util.List;

/** A user's pane. Their key bindings stay as they are, so only Baton's commands move its turn. */
final class AdoptedTmuxPane extends TmuxPane {
    private final UsersServer server;
    private final String pane;

    AdoptedTmuxPane(UsersServer server, TerminalId id, String pane, long leader, Path tty) {
        super(server, id, pane, leader, tty);
        this.server = server;
        this.pane = pane;
    }

    /** Nothing tells when they start typing, so the recording stops as soon as they are asked. */
    @Override
    public boolean pass(Turn from, Turn to) {
        return ask(
                        from,
                        set("turn", TmuxSyntax.name(to)) + " ; "
                                + (to == Turn.AGENT ? resumeRecording() : "pipe-pane" + target()))
                .isPresent();
    }

    @Override
    public void announce(String reason, boolean secret) {
        Screen.print(tty(), "\007");
    }

    @Override
    public void wipe(Turn during, String prompt) {
        // The screen and its scrollback are the user's.
    }

    @Override
    public List<String> attachCommand(boolean watchOnly) {
        return watchOnly
                ? server.command("attach-session", "-Er", "-t", pane)
                : server.visiting(pane, server.command("attach-session", "-E", "-t", pane));
    }

    @Override
    public List<String> limits() {
        return Adopter.limits();
    }

    @Override
    public boolean close(Turn during) {
        return ask(during, "pipe-pane" + target() + unset("id") + unset("turn") + unset("recorder"))
                .isPresent();
    }
}
