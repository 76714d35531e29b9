package dev.baton.output;

/** Receives rendered text, in order. */
public interface TextSink {
    /**
     * Takes a line, or one piece of a long or unfinished one. The bytes are valid UTF-8 and only lent.
     *
     * @param ends whether a line feed follows, which is not among the bytes
     */
    void accept(byte[] text, int length, boolean ends);
}
