package dev.baton.backend.tmux;

import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Launch;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Windows;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A window for each terminal, in the tmux session that the caller sits in. No option or binding of theirs changes. */
public final class TmuxWindows implements Windows {
    @Override
    public String check(Environment environment, Path directory) {
        if (environment.get("TMUX").isEmpty()) {
            throw BatonException.unavailable(
                    "this call is in no tmux session", "Call from inside one, or leave out --here.");
        }
        return UsersServer.ofCaller(environment, directory).program().version();
    }

    @Override
    public Window open(Launch launch, List<String> argv, Runnable awaitStart) {
        UsersServer server = UsersServer.ofCaller(launch.caller(), launch.directory());
        String command = argv.stream().map(TmuxSyntax::word).collect(Collectors.joining(" "));
        String pane = server.ask("new-window -dP -F '#{pane_id}' -c / -t "
                        + TmuxSyntax.word(session(server, launch.caller()) + ":") + " -- " + command)
                .filter(reply -> !reply.failed())
                .map(reply -> reply.lines().getLast())
                .orElseThrow(() ->
                        BatonException.unavailable("tmux did not add a window to your session", "Leave out --here."));
        server.save(launch.files(), pane);
        String target = " -t " + pane + " ";
        server.ask("set-option -p" + target + "@baton_id " + launch.id() + " ; set-option -p" + target
                + "remain-on-exit off ; rename-window" + target + "-- " + TmuxSyntax.label(launch.title()));
        awaitStart.run();
        return new UsersWindow(server, pane);
    }

    @Override
    public Optional<Window> find(TerminalId id, TerminalFiles files) {
        return UsersServer.load(files, UsersWindow::new);
    }

    /** That of the caller's pane, which may have moved since TMUX was set. */
    private static String session(UsersServer server, Environment caller) {
        String pane = caller.get("TMUX_PANE").orElse("");
        return server.ask("list-panes -a -F '#{pane_id} #{session_id}'").stream()
                .flatMap(reply -> reply.lines().stream())
                .filter(line -> line.startsWith(pane + " "))
                .map(line -> line.substring(pane.length() + 1))
                .findFirst()
                .orElseGet(() -> "$" + caller.get("TMUX").orElse("").replaceFirst(".*,", ""));
    }

    private record UsersWindow(UsersServer server, String pane) implements Window {
        @Override
        public List<String> attachCommand(List<String> direct) {
            return server.visiting(pane, direct);
        }

        @Override
        public List<String> limits() {
            return Window.limitsInUsersSession();
        }
    }
}
