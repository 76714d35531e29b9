package dev.baton.backend.tmux;

import dev.baton.contract.Adopter;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Pane;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Turn;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Takes in panes of the user's own tmux servers. They carry Baton's options and its recorder until they are released. */
public final class TmuxAdopter implements Adopter {
    private static final String FACTS = "'#{pane_id} #{pane_pid} #{pane_tty} #{pane_dead} #{pane_pipe} #{@baton_id}'";

    @Override
    public Pane adopt(Adoption adoption, Runnable listener) {
        UsersServer server = UsersServer.ofCaller(adoption.caller(), adoption.directory());
        String[] facts = facts(server, adoption.pane())
                .filter(found -> found[3].equals("0"))
                .orElseThrow(() -> new BatonException(
                        ErrorCode.NOT_FOUND,
                        "your tmux server has no running pane " + adoption.pane(),
                        "See its panes with: tmux list-panes -a"));
        if (!facts[5].isEmpty()) {
            throw new BatonException(
                    ErrorCode.NAME_TAKEN,
                    "pane " + adoption.pane() + " is already Baton's terminal " + facts[5],
                    "Use that id, or release it with: baton close " + facts[5]);
        }
        if (facts[4].equals("1")) {
            throw new BatonException(
                    ErrorCode.BUSY,
                    "pane " + adoption.pane() + " is already being piped, and tmux allows one pipe",
                    "End that first with: tmux pipe-pane -t " + adoption.pane());
        }
        server.save(adoption.files(), adoption.pane());
        String target = " -t " + adoption.pane();
        server.ask(TmuxPane.marking(target, adoption.id(), Turn.AGENT, adoption.files()) + " ; "
                + TmuxPane.startRecording(target));
        return find(adoption.id(), adoption.files(), listener)
                .orElseThrow(
                        () -> BatonException.unavailable("tmux did not mark pane " + adoption.pane(), "Try again."));
    }

    @Override
    public Optional<Pane> find(TerminalId id, TerminalFiles files, Runnable listener) {
        return UsersServer.load(
                        files,
                        (server, pane) -> facts(server, pane)
                                .filter(facts -> facts[5].equals(id.value()))
                                .<Pane>map(facts -> {
                                    long leader = Long.parseLong(facts[1]);
                                    // Nothing else tells of the pane's end without a client attached to the user's
                                    // session.
                                    ProcessHandle.of(leader).ifPresent(process -> {
                                        var _ = process.onExit().thenRunAsync(listener, Thread::startVirtualThread);
                                    });
                                    return new AdoptedTmuxPane(server, id, pane, leader, Path.of(facts[2]), files);
                                }))
                .flatMap(Function.identity());
    }

    @Override
    public void close() {}

    private static Optional<String[]> facts(UsersServer server, String pane) {
        return server.ask("list-panes -a -F " + FACTS).stream()
                .flatMap(reply -> reply.lines().stream())
                .map(line -> line.split(" ", 6))
                .filter(facts -> facts[0].equals(pane))
                .findFirst();
    }
}
