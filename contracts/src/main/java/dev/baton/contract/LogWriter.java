package dev.baton.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;

/** Appends to a terminal's log and keeps it within its limit. {@link TerminalFiles} gives the format. */
public final class LogWriter implements AutoCloseable {
    private final TerminalFiles files;
    private long start;
    private long size;
    private @Nullable OutputStream segment;

    public LogWriter(TerminalFiles files) {
        this.files = files;
    }

    /** Output that the disk has no room for is lost, since holding it back would stop the program. */
    public void append(byte[] bytes, int length) {
        try {
            for (int at = 0; at < length; ) {
                OutputStream open = segment == null ? openLast() : segment;
                int count = Math.clamp(files.segmentBytes() - size, 0, length - at);
                open.write(bytes, at, count);
                at += count;
                size += count;
                if (size >= files.segmentBytes()) {
                    startSegment();
                }
            }
        } catch (IOException _) {
            close();
        }
    }

    public void append(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        append(bytes, bytes.length);
    }

    /** Others may append until the next write, which finds the end again. */
    @Override
    public void close() {
        try (OutputStream _ = segment) {
            segment = null;
        } catch (IOException _) {
            // Nothing was buffered.
        }
    }

    private OutputStream openLast() throws IOException {
        NavigableSet<Long> starts = files.segments();
        start = starts.isEmpty() ? 0 : starts.last();
        segment = new FileOutputStream(files.segment(start).toFile(), true);
        size = Files.size(files.segment(start));
        return segment;
    }

    private void startSegment() throws IOException {
        close();
        long next = start + size;
        Files.createFile(files.segment(next));
        for (long old : files.segments().headSet(next + files.segmentBytes() - files.logLimit())) {
            Files.deleteIfExists(files.segment(old));
        }
    }
}
