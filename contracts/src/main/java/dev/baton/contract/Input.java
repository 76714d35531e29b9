package dev.baton.contract;

/** Something to write to a terminal. The backend knows the modes that decide its bytes. */
public sealed interface Input {
    /** Written as it is. */
    record Typed(String text) implements Input {}

    /** Bracketed if the program asked for that. */
    record Pasted(String text) implements Input {}

    /** An arrow, Home or End, whose sequence ends in {@code letter} and depends on the cursor-key mode. */
    record CursorKey(char letter) implements Input {
        public String sequence(boolean applicationMode) {
            return (applicationMode ? "\033O" : "\033[") + letter;
        }
    }
}
