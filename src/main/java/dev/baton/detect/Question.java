package dev.baton.detect;

import dev.baton.contract.Screen;
import dev.baton.detect.Prompt.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a screen seems to ask. Alone it proves nothing: the same text can stand before a {@code sleep}.
 *
 * @param look how much the screen resembles a prompt
 */
public record Question(Kind kind, String text, Look look) {
    public enum Look {
        NOTHING,
        /** Could as well be a label in a progress report. */
        PLAUSIBLE,
        UNMISTAKABLE
    }

    private static final Pattern BARE_PROMPT =
            Pattern.compile("(?:[\\w=-]{0,16}(?:>{1,3}|[$#❯›])|\\([\\w+-]{1,12}\\)|\\.{3}>?|In \\[\\d+]:) ");
    private static final Pattern SHELL_PROMPT = Pattern.compile("(?:(?<![=-])>|[$#❯›]|(?<!\\d)%) $");
    private static final Pattern LABEL = Pattern.compile("[:?>»›❯] ?$|[:?] [(\\[].*[)\\]] ?$|^\\? \\S");
    private static final Pattern CONFIRMATION = Pattern.compile(
            "(?i)[(\\[]y(?:es)?[/,|] ?no?\\b|\\by(?:es)? or no?\\b|\\[y]es|\\by/n\\b|\\? \\((?:yes|no)\\)|press (?:any key|enter|return)");
    private static final Pattern CREDENTIAL = Pattern.compile(
            "(?i)(?:pass ?(?:word|phrase|code)|\\b(?:pin|otp|secret|token|api[ _-]?key|(?:verification|one-time|2fa) code)\\b).*[:?›>][ *•]*$");
    private static final Pattern PAGER = Pattern.compile("^:$|\\(END\\)|--\\s?More\\s?--|--Type <RET> for more");
    private static final Pattern NUMBERED = Pattern.compile("^\\W{0,4}\\d{1,2}[.):\\]] +\\S");
    private static final Pattern POINTED = Pattern.compile("^[\\s│]{0,4}[❯›●◉] +\\S");
    private static final Pattern ASKS_FOR_CHOICE =
            Pattern.compile("(?i)^#\\? |choice|choose|select|number|option|what now");
    private static final Set<String> PAGERS = Set.of("less", "more", "most", "pager", "pg");
    private static final int MENU_ROWS = 12;
    private static final int WRAPPED_ROWS = 4;

    public static Question on(Screen screen, boolean hidesTyping, String program) {
        List<String> rows = screen.rows();
        if (screen.fullScreen()) {
            String bottom = rows.reversed().stream()
                    .filter(row -> !row.isBlank())
                    .findFirst()
                    .orElse("")
                    .strip();
            Optional<String> secret = rows.stream()
                    .filter(row -> row.contains("Passphrase: _") || row.contains("PIN: _"))
                    .findFirst();
            return secret.map(row -> new Question(Kind.CREDENTIAL, row.strip(), Look.UNMISTAKABLE))
                    .orElseGet(() -> new Question(
                            PAGERS.contains(program) ? Kind.PAGER : Kind.INPUT, bottom, Look.UNMISTAKABLE));
        }
        String line = lineAtCursor(screen);
        List<String> above =
                rows.subList(Math.max(0, screen.cursorY() - MENU_ROWS), Math.min(rows.size(), screen.cursorY() + 1));
        String text = line.isBlank() ? questionAbove(screen) : line.strip();
        Look known = line.isBlank() ? Look.NOTHING : Look.UNMISTAKABLE;
        if (hidesTyping) {
            return new Question(Kind.CREDENTIAL, text, Look.UNMISTAKABLE);
        }
        if (CONFIRMATION.matcher(text).find()) {
            return new Question(Kind.CONFIRMATION, text, known);
        }
        if (PAGERS.contains(program) || PAGER.matcher(text).find()) {
            return new Question(Kind.PAGER, text, known);
        }
        if (isBarePrompt(line)) {
            return new Question(Kind.INPUT, text, Look.UNMISTAKABLE);
        }
        // Tools such as rm and mv ask with a quoted file name and a question mark alone.
        if (text.matches(".*: .*['’]\\?")) {
            return new Question(Kind.CONFIRMATION, text, known);
        }
        if (CREDENTIAL.matcher(text).find()) {
            return new Question(Kind.CREDENTIAL, text, line.isBlank() ? Look.NOTHING : Look.PLAUSIBLE);
        }
        if (above.stream().filter(NUMBERED.asPredicate()).count() >= 2
                && ASKS_FOR_CHOICE.matcher(line).find()) {
            return new Question(Kind.CHOICE, text, known);
        }
        Optional<String> menu = menuTitle(above);
        if (menu.isPresent()) {
            return new Question(Kind.CHOICE, menu.get(), Look.PLAUSIBLE);
        }
        return new Question(
                Kind.INPUT,
                text,
                SHELL_PROMPT.matcher(line).find()
                        ? Look.UNMISTAKABLE
                        : LABEL.matcher(line).find() ? Look.PLAUSIBLE : Look.NOTHING);
    }

    /** A REPL's prompt with nothing else on the line, such as {@code >>> } or {@code (gdb) }. */
    public static boolean isBarePrompt(String line) {
        return BARE_PROMPT.matcher(line).matches();
    }

    /** The cursor's line with the rows that wrap into it, and the blanks up to the cursor. */
    public static String lineAtCursor(Screen screen) {
        String row = screen.cursorRow();
        int blanks = screen.cursorX()
                - row.codePoints()
                        .map(point -> Math.max(0, org.jline.utils.WCWidth.wcwidth(point)))
                        .sum();
        StringBuilder line = new StringBuilder(row).append(" ".repeat(Math.max(0, blanks)));
        for (int y = screen.cursorY() - 1;
                y >= Math.max(0, screen.cursorY() - WRAPPED_ROWS) && screen.cursorX() > 0;
                y--) {
            String above = screen.rows().get(y);
            // A row that wrapped at a blank has lost it.
            int missing = screen.size().columns() - above.length();
            if (missing > 1 || above.startsWith("$ ") || isBarePrompt(line.toString())) {
                break;
            }
            line.insert(0, missing == 1 ? above + " " : above);
        }
        return line.toString();
    }

    /** Some programs end their question with a line feed. A row that starts with "$ " is the command itself. */
    private static String questionAbove(Screen screen) {
        String row = screen.cursorY() == 0 ? "" : screen.rows().get(screen.cursorY() - 1);
        return !row.startsWith("$ ") && row.matches(".*[:?\\])]") ? row.strip() : "";
    }

    /** The question over a list with a pointer, as arrow-key menus draw it. */
    private static Optional<String> menuTitle(List<String> rows) {
        String title = null;
        boolean pointed = false;
        for (String row : rows) {
            if (row.startsWith("$ ")) {
                title = null;
            } else if (row.matches("\\s*[?◆] .*|.*\\?")) {
                title = row.strip();
                pointed = false;
            } else {
                pointed |= POINTED.matcher(row).find();
            }
        }
        return Optional.ofNullable(pointed ? title : null);
    }
}
