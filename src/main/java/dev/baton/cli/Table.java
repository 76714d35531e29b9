package dev.baton.cli;

import dev.baton.contract.Environment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/** Rows of text: aligned and coloured for a person, and separated by tabs for a program. */
final class Table {
    private static final String BOLD = "1";
    private static final Map<String, String> COLOURS = Map.of(
            "running", "32", "waiting", "33", "human", "33", "exited", "2", "lost", "31", "ok", "32", "warning", "33",
            "blocker", "31");

    private final Console console;
    private final List<List<String>> rows = new ArrayList<>();
    private boolean headed;

    Table(Console console) {
        this.console = console;
    }

    /** Only a person gets it. */
    Table heading(String... titles) {
        headed = console.isWatched();
        return headed ? row(titles) : this;
    }

    Table row(String... cells) {
        rows.add(Arrays.stream(cells).map(Printable::of).toList());
        return this;
    }

    void print() {
        if (!console.isWatched()) {
            rows.forEach(row -> console.out(String.join("\t", row) + "\n"));
            return;
        }
        Environment environment = console.inheritance().environment();
        boolean coloured = environment.get("NO_COLOR").isEmpty()
                && !environment.get("TERM").orElse("dumb").equals("dumb");
        int columns = rows.getFirst().size();
        int[] widths = IntStream.range(0, columns)
                .map(column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < rows.size(); index++) {
            for (int column = 0; column < columns; column++) {
                String cell = rows.get(index).get(column);
                String colour = headed && index == 0 ? BOLD : column == 0 ? null : COLOURS.get(cell);
                text.append(coloured && colour != null ? "\033[" + colour + "m" + cell + "\033[m" : cell);
                text.append(column == columns - 1 ? "\n" : " ".repeat(widths[column] - width(cell) + 2));
            }
        }
        console.out(text.toString());
    }

    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }
}
