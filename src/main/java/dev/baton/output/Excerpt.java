package dev.baton.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Limits;
import java.util.Arrays;

/** Keeps the head and the tail of a text within a number of bytes, however much passes through. */
public final class Excerpt implements TextSink {
    /**
     * The text that was kept.
     *
     * @param omitted how many bytes lay between the head and the tail
     */
    public record Result(String head, String tail, long omitted) {}

    private final int limit;
    /** All of the text while it fits, and from then on the head followed by a window on the end. */
    private byte[] bytes = new byte[256];

    private int length;
    private long total;

    public Excerpt(int limit) {
        this.limit = limit;
    }

    @Override
    public void accept(byte[] text, int count, boolean ends) {
        if (length + count + 1 > bytes.length) {
            makeRoom(count + 1);
        }
        System.arraycopy(text, 0, bytes, length, count);
        length += count;
        total += count;
        if (ends) {
            bytes[length++] = '\n';
            total++;
        }
    }

    @Override
    public void acceptLines(byte[] text, int count) {
        accept(text, count, false);
    }

    /** Cuts between lines where that gives up little, and otherwise between characters. */
    public Result result() {
        if (total <= limit) {
            return new Result(new String(bytes, 0, length, UTF_8), "", 0);
        }
        int half = limit / 2;
        int headEnd = boundary(half, -1, half / 2);
        int tailStart = boundary(length - half, 1, half / 2);
        return new Result(
                new String(bytes, 0, headEnd, UTF_8),
                new String(bytes, tailStart, length - tailStart, UTF_8),
                total - headEnd - (length - tailStart));
    }

    private int boundary(int from, int step, int reach) {
        for (int at = from, moved = 0; moved < reach; at += step, moved++) {
            if (bytes[at - 1] == '\n') {
                return at;
            }
        }
        int at = from;
        while (at > 0 && at < length && (bytes[at] & 0xc0) == 0x80) {
            at += step;
        }
        return at;
    }

    private void makeRoom(int needed) {
        // One byte more on each side shows whether the cut falls on a boundary.
        int side = limit / 2 + 1;
        if (length > 3L * side + 64 * Limits.KIB) {
            System.arraycopy(bytes, length - side, bytes, side, side);
            length = 2 * side;
        }
        if (length + needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(length + needed, length + length / 2));
        }
    }
}
