package dev.baton.shell;

import java.util.ArrayList;
import java.util.List;

/**
 * Text as words that any shell's line editor takes, and any {@code printf %b} turns back.
 *
 * <p>A dropped connection can cut a line anywhere and leave the rest to another shell. So a word has no blank, quote or
 * operator, and ends in an underscore, which names no command.
 */
final class Chunks {
    /** BusyBox edits lines of 1,024 characters. */
    private static final int LONGEST = 800;

    private Chunks() {}

    /** {@code text} has one char per byte. */
    static List<String> of(String text) {
        List<String> chunks = new ArrayList<>();
        StringBuilder chunk = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 0x80 && (Character.isLetterOrDigit(c) || "_./:+-".indexOf(c) >= 0)) {
                chunk.append(c);
            } else {
                chunk.append("\\\\0").append(c >> 6).append(c >> 3 & 7).append(c & 7);
            }
            if (chunk.length() >= LONGEST || i == text.length() - 1) {
                chunks.add(chunk + "_");
                chunk.setLength(0);
            }
        }
        return chunks;
    }
}
