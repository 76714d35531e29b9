package dev.baton.terminal;

import dev.baton.contract.Screen;
import dev.baton.detect.Evidence;
import dev.baton.detect.Foreground;
import dev.baton.detect.Question;
import java.util.Optional;
import java.util.regex.Pattern;

/** The keys that drop what a person left unfinished in a program, as far as its screen tells. */
final class Drafts {
    private static final String INTERRUPT = "\003";
    private static final String CLEAR_LINE = "\005\025";
    /** Clears the command line of vim or less, and leaves it. */
    private static final String LEAVE_COMMAND_LINE = "\025\177";

    /** REPLs that drop their input at Ctrl-C, and go on. Clearing the line would keep it for yanking and undoing. */
    private static final Pattern REPL_LINE = Pattern.compile("(?:>>>|\\((?:gdb|lldb|Pdb)\\)|In \\[\\d+]:) +\\S.*");

    private static final Pattern CONTINUATION = Pattern.compile(" *(?:\\.{3}[>:]?|->|\\w+[-(\"'][#>]) .*");
    /** zsh names what is open. */
    private static final Pattern SHELL_CONTINUATION = Pattern.compile(
            "(?: ?(?:[db]?quote|cmd\\w+|(?:err)?pipe|heredocd?|if|then|else|elif|for|while|until|case|function|cursh|subsh|array))*> .*");

    private static final Pattern COMMAND_LINE = Pattern.compile("[:/?!].+");

    private Drafts() {}

    /** {@code typing} is whether their last key was anything but Enter. */
    static Optional<String> keysToDrop(Screen screen, Evidence evidence, boolean typing) {
        String line = Question.lineAtCursor(screen);
        if (screen.fullScreen()) {
            boolean atBottom = screen.cursorY() == screen.size().rows() - 1;
            return Optional.of(LEAVE_COMMAND_LINE)
                    .filter(_ ->
                            typing && atBottom && COMMAND_LINE.matcher(line).matches());
        }
        if (awaitsMore(screen, evidence)) {
            return Optional.of(INTERRUPT);
        }
        if (!typing || evidence.tty().canonical() || Question.isBarePrompt(line)) {
            return Optional.empty();
        }
        return Optional.of(
                Foreground.isInteractiveShell(evidence)
                                || REPL_LINE.matcher(line).matches()
                        ? INTERRUPT
                        : CLEAR_LINE);
    }

    /** Whether the program holds earlier lines of a statement, which the agent's next would complete. */
    static boolean awaitsMore(Screen screen, Evidence evidence) {
        String line = Question.lineAtCursor(screen);
        return !screen.fullScreen()
                && evidence.reader() != Evidence.Reader.NONE
                && (CONTINUATION.matcher(line).matches()
                        || (Foreground.isInteractiveShell(evidence)
                                && SHELL_CONTINUATION.matcher(line).matches()));
    }
}
