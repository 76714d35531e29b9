package dev.baton.backend.pty.host;

import dev.baton.contract.Turn;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** Tells a person who holds the terminal, why they were asked and how to hand back. */
record StatusLine(String title, Turn turn, boolean secret, String reason) {
    private static final int TITLE_COLUMNS = 16;

    int height() {
        return reason.isEmpty() ? 1 : 2;
    }

    /** {@code leaving} says how to detach. */
    List<String> rows(int columns, boolean watchOnly, String leaving) {
        String name =
                new AttributedString(title).columnLength() > TITLE_COLUMNS ? cut(title, TITLE_COLUMNS) + "…" : title;
        String holder = turn == Turn.AGENT
                ? "The agent holds it"
                : turn == Turn.REQUESTED ? "You are asked to take over" : "A person holds it";
        String keys = watchOnly
                ? "watching only"
                : turn == Turn.AGENT
                        ? "type to take over, Ctrl-] hands back"
                        : secret ? "Type the secret: Enter hands back" : "Ctrl-] hands back";
        String colours = turn == Turn.AGENT ? "\033[38;5;255;48;5;24m" : "\033[38;5;16;48;5;214m";
        return Stream.of(" " + String.join(" | ", name, holder, keys, leaving), " Why: " + reason)
                .limit(height())
                .map(text -> colours + cut(text + " ".repeat(columns), columns) + "\033[0m")
                .toList();
    }

    private static String cut(String text, int columns) {
        return new AttributedString(text).columnSubSequence(0, columns).toString();
    }
}
