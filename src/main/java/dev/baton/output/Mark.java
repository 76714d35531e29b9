package dev.baton.output;

import java.util.List;
import java.util.Optional;

/**
 * A note from Baton's own machinery in a terminal's stream. It is an operating-system command that terminals ignore,
 * and it carries the terminal's nonce, so that no ordinary output is taken for one.
 *
 * @param number the run that it begins or ends, or which sync it is
 */
public record Mark(Kind kind, long number) {
    /** The letters are also written by the shell scripts. */
    public enum Kind {
        /** Hides what follows. */
        HIDE('H'),
        /** Hides the prompt that follows, and drops the unfinished line before it. */
        PROMPT('P'),
        /** Hides the command's text, which is printed for people who watch. */
        CAPTION('C'),
        /** As a caption, for lines that are typed in place of one. No prompt between them ends it. */
        TYPING('T'),
        /** The shell's notice that it started the job with this process id is not output. */
        JOB('J'),
        SHOW('S'),
        BEGIN('B'),
        END('E'),
        /** A line that was typed, not run, has ended. */
        LINE('L'),
        /** The terminal's own process has ended. */
        EXIT('X'),
        /** All that was written before this has reached the log. */
        SYNC('Y'),
        /** A person's turn lies here, and was not recorded. The number is 1 if it ended on the alternate screen. */
        GAP('G');

        private static final List<Kind> ALL = List.of(values());

        private final char letter;

        Kind(char letter) {
            this.letter = letter;
        }

        static Optional<Kind> of(byte letter) {
            for (Kind kind : ALL) {
                if (kind.letter == letter) {
                    return Optional.of(kind);
                }
            }
            return Optional.empty();
        }
    }

    /** What comes between {@code ESC ]} and the letter. */
    public static String prefix(String nonce) {
        return "7770;" + nonce + ";";
    }

    public String encode(String nonce) {
        return "\033]" + prefix(nonce) + kind.letter + number + "\007";
    }
}
