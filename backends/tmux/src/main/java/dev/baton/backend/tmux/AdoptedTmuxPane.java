package dev.baton.backend.tmux;

import dev.baton.contract.Adopter;
import dev.baton.contract.PaneState;
import dev.baton.contract.Processes;
import dev.baton.contract.Screen;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Turn;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A user's pane. Their key bindings stay as they are, so only Baton's commands move its turn. */
final class AdoptedTmuxPane extends TmuxPane {
    private final UsersServer server;
    private final String pane;
    private final TerminalFiles files;

    AdoptedTmuxPane(UsersServer server, TerminalId id, String pane, long leader, Path tty, TerminalFiles files) {
        super(server, id, pane, leader, tty);
        this.server = server;
        this.pane = pane;
        this.files = files;
    }

    /** A pane that was respawned is another terminal, and is let go. */
    @Override
    public Optional<PaneState> state() {
        Optional<PaneState> state = super.state();
        boolean respawned = state.isPresent()
                && Processes.birth(leader()).isEmpty()
                && close(state.get().turn());
        return state.filter(_ -> !respawned);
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
        return Adopter.limits("tmux allows one pipe, so a pipe-pane of the user's ends the recording");
    }

    @Override
    public boolean close(Turn during) {
        // If the recorder has gone, any pipe is the user's.
        String pipe = Files.exists(files.recording()) ? " ; pipe-pane" + target() : "";
        return ask(during, "set-option -pu" + target() + " @baton_id" + unset("turn") + unset("recorder") + pipe)
                .isPresent();
    }
}
