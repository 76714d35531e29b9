package dev.baton.backend.zellij;

import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Launch;
import dev.baton.contract.OneShot;
import dev.baton.contract.Resources;
import dev.baton.contract.ShellWords;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Windows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A tab for each terminal, in the Zellij session that the caller sits in. */
public final class ZellijTabs implements Windows {
    @Override
    public String check(Environment environment, Path directory) {
        ZellijSession session = ZellijSession.ofCaller(environment, directory);
        // An action on a session that does not exist can succeed, or wait for ever.
        if (session.call("list-sessions", "--no-formatting")
                .out()
                .lines()
                .noneMatch(line -> line.startsWith(session.name() + " [") && !line.contains("(EXITED"))) {
            throw BatonException.unavailable(
                    "there is no Zellij session '" + session.name() + "'",
                    "Call from inside a running one, or leave out --here.");
        }
        return session.zellij().version();
    }

    @Override
    public Window open(Launch launch, List<String> argv, Runnable awaitStart) {
        ZellijSession session = ZellijSession.ofCaller(launch.caller(), launch.directory());
        session.save(launch.files());
        Path layout = Resources.replace(
                launch.files().folder().resolve("tab.kdl"), Layouts.fill("tab.kdl", launch.title(), argv));
        OneShot added = session.act("new-tab", "--layout", layout.toString());
        if (added.failed()) {
            throw BatonException.unavailable("Zellij did not add a tab: " + added.complaint(), "Leave out --here.");
        }
        awaitStart.run();
        return new Tab(session, Origin.of(launch.files()).pane());
    }

    @Override
    public Optional<Window> find(TerminalId id, TerminalFiles files) {
        return ZellijSession.load(files)
                .filter(_ -> Files.exists(files.folder().resolve("window.origin")))
                .map(session -> new Tab(session, Origin.of(files).pane()));
    }

    private record Tab(ZellijSession session, String pane) implements Window {
        /** From inside the session it moves the person there. */
        @Override
        public List<String> attachCommand(List<String> direct) {
            if (!session.addressesPanes()) {
                return direct;
            }
            return ShellWords.ifVariable(
                    ZellijSession.NAME,
                    session.name(),
                    session.command("action", "focus-pane-id", "terminal_" + pane),
                    direct);
        }

        @Override
        public List<String> limits() {
            return Window.limitsInUsersSession();
        }
    }
}
