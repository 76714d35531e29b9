package dev.baton.smoke;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Person;
import java.util.List;

/** A tmux or Zellij session of the user's own, with a bash in it and the person attached. */
final class Multiplexer implements AutoCloseable {
    final Person person;
    /** A caller inside its first pane. */
    final Baton inside;

    final String pane;
    private final String kind;
    private final Baton user;

    Multiplexer(Baton baton, String kind) {
        Needs.programs(baton, kind);
        this.kind = kind;
        String sockets = baton.root().resolve("sockets").toString();
        user = baton.with("ZELLIJ_SOCKET_DIR", sockets)
                .with("TMPDIR", baton.root().toString())
                .with("SHELL", "/bin/bash")
                .with("ZELLIJ_CONFIG_FILE", baton.write("own.kdl", """
show_startup_tips false
show_release_notes false
session_serialization false
load_plugins {}
keybinds { shared { bind "Ctrl y" { GoToNextTab; }; }; }
""").toString());
        baton.shell("echo \"PS1='own> '\" | tee ~/.bashrc > ~/.bash_profile");
        boolean tmux = kind.equals("tmux");
        person = new Person(
                        user,
                        tmux
                                ? List.of("tmux", "-u", "-S", "own.sock", "-f", "/dev/null", "new-session", "-s", "own")
                                : List.of("zellij", "--session", "own"))
                .sees("own>");
        inside = tmux
                ? user.with("TMUX", baton.project().resolve("own.sock") + ",1,0")
                        .with("TMUX_PANE", "%0")
                : user.with("ZELLIJ", "0").with("ZELLIJ_SESSION_NAME", "own").with("ZELLIJ_PANE_ID", "0");
        pane = tmux ? "%0" : "terminal_0";
    }

    /** Everything of the session that Baton must leave as it is. */
    String settings() {
        return user.shell(
                        kind.equals("tmux")
                                ? "tmux -S own.sock list-keys \\; show -g \\; show -s \\; show -t own \\; show -p -t %0 \\; list-clients -F '#{client_tty}' \\; display -p -t %0 '#{pane_pipe} #{pane_active} #{window_active}'"
                                : "zellij list-sessions -s")
                .exited(0)
                .out();
    }

    long windows() {
        return user.shell(
                        kind.equals("tmux") ? "tmux -S own.sock list-windows" : "zellij -s own action query-tab-names")
                .out()
                .lines()
                .count();
    }

    void visitSecondWindow() {
        person.types(kind.equals("tmux") ? "\002n" : "\031");
    }

    @Override
    public void close() {
        user.shell(kind.equals("tmux") ? "tmux -S own.sock kill-server" : "zellij delete-session --force own");
        person.close();
    }
}
