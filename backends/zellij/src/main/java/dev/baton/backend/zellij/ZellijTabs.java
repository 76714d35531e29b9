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
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tab for each terminal, in the Zellij session that the caller sits in. */
public final class ZellijTabs implements Windows {
    private static final String NO_FOCUS = "--no-focus";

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
        boolean keepsFocus = keepsFocus(session);
        OptionalInt focused = keepsFocus ? OptionalInt.empty() : focusedTab(session);
        OneShot added = keepsFocus
                ? session.act("new-tab", NO_FOCUS, "--layout", layout.toString())
                : session.act("new-tab", "--layout", layout.toString());
        if (added.failed()) {
            throw BatonException.unavailable("Zellij did not add a tab: " + added.complaint(), "Leave out --here.");
        }
        awaitStart.run();
        focused.ifPresent(tab -> session.act("go-to-tab", Integer.toString(tab)));
        return new Tab(session, Origin.of(launch.files()).pane());
    }

    @Override
    public Optional<Window> find(TerminalId id, TerminalFiles files) {
        return ZellijSession.load(files)
                .filter(_ -> Files.exists(files.folder().resolve("window.origin")))
                .map(session -> new Tab(session, Origin.of(files).pane()));
    }

    /** Older versions move the user to every new tab, so they have to be moved back. */
    private static boolean keepsFocus(ZellijSession session) {
        return session.zellij().isAtLeast(0, 45)
                && session.act("new-tab", "--help").out().contains(NO_FOCUS);
    }

    /** Counted from 1. */
    private static OptionalInt focusedTab(ZellijSession session) {
        List<String> tabs = session.act("dump-layout")
                .out()
                .lines()
                .filter(line -> line.startsWith("    tab name="))
                .toList();
        return IntStream.rangeClosed(1, tabs.size())
                .filter(tab -> tabs.get(tab - 1).matches(".*\"[^\"]* focus=true[^\"]*"))
                .findFirst();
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
            return Stream.concat(
                            Window.limitsInUsersSession().stream(),
                            Stream.of(
                                    "before Zellij 0.45, a user who was detached when it opened comes back to this tab",
                                    "with Zellij's mouse_mode off, their terminal sends the wheel as keys, which take over"))
                    .toList();
        }
    }
}
