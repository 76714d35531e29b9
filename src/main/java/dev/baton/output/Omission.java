package dev.baton.output;

import dev.baton.store.Place;

/** Finds the cursor from which a reader gets the part that an {@link Excerpt} left out. */
public final class Omission {
    private final TerminalOutput output;
    private final Place from;

    public Omission(TerminalOutput output, Place from) {
        this.output = output;
        this.from = from;
    }

    /**
     * The first offset by which {@code headBytes} of text exist. Later text can only be written after it, even by a
     * program that redraws, so reading from there misses nothing.
     */
    public Cursor start(long headBytes, long end) {
        // Text is seldom longer than its stream, so steps of the missing length close in without passing the place.
        Measure measure = new Measure();
        long low = from.offset();
        long high = low;
        for (long text = 0, step = 0, before = -1; text < headBytes && high < end; text = measure.upTo(high)) {
            step = text > before ? Math.ceilDiv(headBytes - text, 2) : step * 2;
            before = text;
            low = high + 1;
            high = Math.min(end, high + step);
        }
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (new Measure().upTo(middle) < headBytes) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return new Cursor(high);
    }

    /** The length of the text up to ever later offsets. */
    private final class Measure {
        private long committed;
        private long total;
        private final Transcript transcript =
                new Transcript(output, from, (_, length, ends) -> committed += ends ? length + 1 : length, _ -> false);

        long upTo(long limit) {
            transcript.advanceTo(limit);
            total = committed;
            transcript.preview((_, length, ends) -> total += ends ? length + 1 : length);
            return total;
        }
    }
}
