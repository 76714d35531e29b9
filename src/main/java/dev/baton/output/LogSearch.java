package dev.baton.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.baton.config.Limits;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks for something in a log's raw bytes as they arrive. */
public final class LogSearch {
    private static final int BLOCK_BYTES = 64 * Limits.KIB;

    /** What is looked for is no longer, so that blocks can overlap by this much. */
    private static final int LONGEST = 5 * Limits.KIB;

    private final Recording recording;
    private long from;
    private long searched;

    public LogSearch(Recording recording, long from) {
        this.recording = recording;
        this.from = from;
        this.searched = from;
    }

    /** The last match that is new, with one char per byte. Every match begins with {@code start}. */
    public Optional<MatchResult> last(String start, Pattern pattern) {
        MatchResult last = null;
        for (long end = recording.end(); searched < end; ) {
            long offset = recording.keptFrom(Math.max(from, searched - LONGEST));
            ByteBuffer bytes = ByteBuffer.allocate(Math.clamp(end - offset, 0, BLOCK_BYTES));
            recording.read(offset, bytes);
            String text = new String(bytes.array(), ISO_8859_1);
            Matcher matcher = pattern.matcher(text);
            for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
                if (matcher.region(at, text.length()).lookingAt()) {
                    last = matcher.toMatchResult();
                    from = offset + last.end();
                }
            }
            searched = offset + text.length();
        }
        return Optional.ofNullable(last);
    }

    /** A search for something else in what followed the last match. */
    public LogSearch rest() {
        return new LogSearch(recording, from);
    }

    /** When the last byte came. */
    public Instant modified() {
        return recording.modified();
    }
}
