package dev.baton.contract;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * What a terminal shows.
 *
 * @param rows one line per row, without trailing blanks
 * @param fullScreen whether a program has switched to the alternate screen
 */
public record Screen(List<String> rows, Size size, int cursorX, int cursorY, boolean fullScreen) {
    private static final String CLEAR = "\033[m\033[H\033[2J\033[3J";

    /** The rows down to the last one in use. */
    public String text() {
        String text = String.join("\n", rows).stripTrailing();
        return text.isEmpty() ? "" : text + "\n";
    }

    /** Changes with the text or the cursor. */
    public String hash() {
        return Tokens.digest(cursorX + "," + cursorY + "\n" + text(), 8);
    }

    /** What a terminal that shows this screen has to be sent for {@link Pane#wipe}. */
    public String wiping(String prompt) {
        // It begins by ending any sequence that a program left unfinished.
        StringBuilder text = new StringBuilder("\030\033\\");
        if (!fullScreen) {
            return text + CLEAR + prompt;
        }
        text.append("\033[?1049l").append(CLEAR).append("\033[?1049h");
        for (int row = 0; row < rows.size(); row++) {
            text.append("\033[").append(row + 1).append('H').append(rows.get(row));
        }
        return text + "\033[m\033[" + (cursorY + 1) + ";" + (cursorX + 1) + "H";
    }

    public static String titling(String title) {
        return "\033]2;" + title + "\007";
    }

    /** Writes to a terminal as a program would, which blocks while its output is stopped. */
    public static void print(Path device, String text) {
        try {
            Files.writeString(device, text, StandardOpenOption.WRITE);
        } catch (IOException _) {
            // The terminal has just closed, so nobody is left to see it.
        }
    }

    public String cursorRow() {
        return cursorY < rows.size() ? rows.get(cursorY) : "";
    }
}
