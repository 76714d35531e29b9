package dev.baton.backend.zellij;

import dev.baton.contract.Resources;
import java.util.List;
import java.util.stream.Collectors;

/** Zellij layouts, in which every name and path stays text. */
final class Layouts {
    private Layouts() {}

    /** {@code template} is a resource, with places for the title and for the command's program and arguments. */
    static String fill(String template, String title, List<String> argv) {
        return Resources.text(Layouts.class, template)
                .formatted(
                        quoted(title),
                        quoted(argv.getFirst()),
                        argv.stream().skip(1).map(Layouts::quoted).collect(Collectors.joining(" ")));
    }

    static String quoted(String text) {
        return text.codePoints()
                .mapToObj(point -> point < ' ' || point == '"' || point == '\\'
                        ? "\\u{" + Integer.toHexString(point) + "}"
                        : Character.toString(point))
                .collect(Collectors.joining("", "\"", "\""));
    }
}
