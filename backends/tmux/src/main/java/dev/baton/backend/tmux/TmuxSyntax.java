package dev.baton.backend.tmux;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.contract.Turn;
import java.nio.file.Path;
import java.util.Locale;

/** Keeps text as text on its way through tmux's command parser and format expansion. */
final class TmuxSyntax {
    private TmuxSyntax() {}

    /** One word. Octal escapes carry every byte but NUL, and leave the parser nothing to expand. */
    static String word(byte[] bytes) {
        StringBuilder word = new StringBuilder(bytes.length + 16).append('"');
        for (byte b : bytes) {
            if (b >= ' ' && b < 0x7f && "\"\\$~".indexOf(b) < 0) {
                word.append((char) b);
            } else {
                word.append('\\').append(b >> 6 & 3).append(b >> 3 & 7).append(b & 7);
            }
        }
        return word.append('"').toString();
    }

    static String word(String text) {
        return word(text.getBytes(UTF_8));
    }

    /** A pattern that matches this file alone. */
    static String glob(Path file) {
        return word(file.toString().replaceAll("[*?\\[\\\\]", "\\\\$0"));
    }

    /** Text for the status line, where {@code #[...]} would be a style. */
    static String label(String text) {
        return word(text.replace("#", "##"));
    }

    static String name(Turn turn) {
        return turn.name().toLowerCase(Locale.ROOT);
    }

    static Turn turn(String name) {
        return Turn.valueOf(name.toUpperCase(Locale.ROOT));
    }
}
