package dev.baton.output;

import java.util.Arrays;

/** Receives rendered text, in order. */
public interface TextSink {
    /**
     * Takes a line, or one piece of a long or unfinished one. The bytes are valid UTF-8 and only lent.
     *
     * @param ends whether a line feed follows, which is not among the bytes
     */
    void accept(byte[] text, int length, boolean ends);

    /** Takes whole lines, each with its line feed. */
    default void acceptLines(byte[] text, int length) {
        for (int start = 0, at = 0; at < length; at++) {
            if (text[at] == '\n') {
                accept(Arrays.copyOfRange(text, start, at), at - start, true);
                start = at + 1;
            }
        }
    }
}
