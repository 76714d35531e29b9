package dev.baton.backend.tmux;

import dev.baton.contract.Pause;
import dev.baton.contract.Screen;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A pane of Baton's own server, where keys.conf moves the turn and the status line shows it. */
final class OwnTmuxPane extends TmuxPane {
    private final TmuxServer server;
    private final TerminalId id;
    private final Runnable forget;

    OwnTmuxPane(TmuxServer server, TerminalId id, String pane, long leader, Path tty, Runnable forget) {
        super(server, id, pane, leader, tty);
        this.server = server;
        this.id = id;
        this.forget = forget;
    }

    @Override
    public boolean pass(Turn from, Turn to) {
        String effects = switch (to) {
            case HELD -> " ; pipe-pane" + target() + unset("secret") + unset("share");
            case AGENT ->
                " ; " + resumeRecording()
                        + unset("secret") + unset("draft") + unset("share") + unset("reason")
                        + " ; set-option -u" + target() + " status";
            default -> "";
        };
        String enter =
                from == Turn.SUBMITTED ? " ; copy-mode -q" + target() + " ; send-keys" + target() + " Enter" : "";
        String table = server.program().forwardsAnyKey()
                ? ""
                : " ; set-option" + target() + " key-table " + (to == Turn.HELD ? "baton-held" : "baton");
        return ask(from, set("turn", TmuxSyntax.name(to)) + table + effects + enter)
                .isPresent();
    }

    @Override
    public void announce(String reason, boolean secret) {
        String announcement = "set-option -pF" + target() + " @baton_reason '#{@baton_announced}' ; "
                + set("secret", secret ? "1" : "0") + " ; set-option" + target() + " status 2 ; list-clients" + target()
                + " -F '#{client_tty}'";
        // The reason stays outside the braces, which tmux 3.2 parses twice.
        server.ask("set-option -g @baton_announced " + TmuxSyntax.label(reason) + " ; "
                        + guarded(null, announcement, ""))
                .filter(reply -> !reply.failed() && !isRefusal(reply))
                .ifPresent(reply -> reply.lines()
                        .forEach(client -> Thread.startVirtualThread(() -> Screen.print(Path.of(client), "\007"))));
    }

    @Override
    public void wipe(Turn during, String prompt) {
        screen(during, true).ifPresent(screen -> {
            // The title tells when tmux has read this far.
            String title = Tokens.random(8);

            Thread.startVirtualThread(() -> Screen.print(tty(), screen.wiping(prompt) + Screen.titling(title)));
            if (!Pause.until(
                    Duration.ofSeconds(2),
                    () -> values("#{==:#{pane_title}," + title + "}")
                            .map(shown -> shown[0].equals("1"))
                            .orElse(true))) {
                // Output is stopped (Ctrl-S), or the program keeps retitling: reset the screen from outside.
                ask(during, "send-keys -R" + target());
            }
            ask(during, "clear-history" + target());
        });
    }

    @Override
    public List<String> attachCommand(boolean watchOnly) {
        return server.clientCommand(List.of("attach-session", watchOnly ? "-Er" : "-E", "-t", "=" + id));
    }

    @Override
    public List<String> limits() {
        if (!server.program().forwardsAnyKey()) {
            return List.of(NamedKeys.LIMIT);
        }
        return server.program().hidesPastesFromBindings()
                ? List.of("a person's paste arrives without brackets on tmux 3.4 and 3.5")
                : List.of();
    }

    @Override
    public boolean close(Turn during) {
        boolean closed = ask(during, "kill-session" + target()).isPresent();
        if (closed) {
            forget.run();
        }
        return closed;
    }
}
