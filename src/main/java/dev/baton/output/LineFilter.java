package dev.baton.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Pattern;
import dev.baton.config.Limits;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Passes on the lines that match a pattern, the last few lines, or the last few that match. */
public final class LineFilter implements TextSink {
    /** A longer line is judged in pieces. */
    private static final int LONGEST_LINE = Limits.MIB;

    private final @Nullable Pattern pattern;
    private final OptionalInt last;
    private TextSink sink = (_, _, _) -> {};
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final Deque<byte[]> kept = new ArrayDeque<>();
    private long matches;

    public LineFilter(@Nullable Pattern pattern, OptionalInt last) {
        this.pattern = pattern;
        this.last = last;
    }

    /** Sets where the lines go, and returns this. */
    public TextSink into(TextSink receiver) {
        sink = receiver;
        return this;
    }

    public long matches() {
        return matches;
    }

    @Override
    public void accept(byte[] text, int length, boolean ends) {
        line.write(text, 0, length);
        if (ends || (pattern != null && line.size() > LONGEST_LINE)) {
            endLine(true);
        }
    }

    public void finish() {
        if (line.size() > 0) {
            endLine(false);
        }
        kept.forEach(text -> sink.accept(text, text.length, false));
    }

    private void endLine(boolean ends) {
        if (pattern == null || pattern.matcher(line.toString(UTF_8)).find()) {
            matches++;
            if (ends) {
                line.write('\n');
            }
            kept.add(line.toByteArray());
            while (kept.size() > last.orElse(0)) {
                byte[] oldest = kept.remove();
                if (last.isEmpty()) {
                    sink.accept(oldest, oldest.length, false);
                }
            }
        }
        line.reset();
    }
}
