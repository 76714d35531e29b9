package dev.baton.contract;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Makes panes in a multiplexer that only show a terminal, which a host process holds. */
public interface Windows {
    /** One such pane. It goes by itself when its command ends. */
    interface Window {
        /** The command that brings a person to it. {@code direct} reaches the terminal without it. */
        List<String> attachCommand(List<String> direct);

        List<String> limits();

        static List<String> limitsInUsersSession() {
            return List.of(
                    "it ends when the user closes its window or session",
                    "the user's multiplexer gets keys first, and its own commands can read the window or type into it as a person",
                    "Ctrl-b and Ctrl-] are Baton's keys there: Ctrl-b in front of either types it");
        }

        /** Removes whatever was made to hold the pane. */
        default void close() {}
    }

    /** As {@link Backend#check}. */
    String check(Environment environment, Path directory);

    /** {@code argv} has the terminal's id among its words, and {@code awaitStart} returns once it runs. */
    Window open(Launch launch, List<String> argv, Runnable awaitStart);

    Optional<Window> find(TerminalId id, TerminalFiles files);
}
