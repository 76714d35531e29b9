package dev.baton.contract;

import java.util.List;

/**
 * What a terminal shows.
 *
 * @param rows one line per row, without trailing blanks
 * @param fullScreen whether a program has switched to the alternate screen
 */
public record Screen(List<String> rows, Size size, int cursorX, int cursorY, boolean fullScreen) {
    /** The rows down to the last one in use. */
    public String text() {
        String text = String.join("\n", rows).stripTrailing();
        return text.isEmpty() ? "" : text + "\n";
    }

    /** Changes with the text or the cursor. */
    public String hash() {
        return Tokens.digest(cursorX + "," + cursorY + "\n" + text(), 8);
    }

    public String cursorRow() {
        return cursorY < rows.size() ? rows.get(cursorY) : "";
    }
}
