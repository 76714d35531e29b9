package dev.baton.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Limits;
import dev.baton.contract.TerminalFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.NavigableSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a terminal's log, which its backend appends to and trims. {@link TerminalFiles} gives the format. */
public final class Recording implements AutoCloseable {
    private final TerminalFiles files;
    private long lastStart;
    private @Nullable FileChannel last;

    public Recording(TerminalFiles files) {
        this.files = files;
    }

    /** The offset after the last byte recorded. */
    public synchronized long end() {
        try {
            while (true) {
                long size = last == null ? 0 : last.size();
                if (last != null && size < files.segmentBytes()) {
                    return lastStart + size;
                }
                NavigableSet<Long> starts = files.segments();
                if (starts.isEmpty() || (last != null && starts.last() == lastStart)) {
                    return lastStart + size;
                }
                close();
                lastStart = starts.last();
                last = open(lastStart).orElse(null);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first offset from {@code offset} on that has not been dropped. */
    synchronized long keptFrom(long offset) {
        if (offset >= lastStart) {
            return offset;
        }
        NavigableSet<Long> starts = files.segments();
        return Math.max(offset, starts.isEmpty() ? lastStart : starts.first());
    }

    /** Fills the buffer, across segments, with bytes before {@link #end()}. It stays short if they were dropped. */
    synchronized void read(long offset, ByteBuffer into) {
        int count = 1;
        while (into.hasRemaining() && count > 0) {
            count = at(offset + into.position(), (segment, position) -> segment.read(into, position));
        }
    }

    /** Overwrites a stretch that must not be kept. Offsets stay as they are, and NUL renders as nothing. */
    synchronized void erase(long from, long to) {
        int count = 1;
        for (long offset = from; offset < to && count > 0; offset += count) {
            long left = to - offset;
            count = at(
                    offset,
                    (segment, position) -> segment.write(
                            ByteBuffer.allocate(Math.clamp(segment.size() - position, 0, (int) left)), position));
        }
    }

    /** Erases {@code secret} from the bytes that came soon after {@code from}. A line editor shows it twice. */
    public synchronized void eraseEcho(long from, String secret) {
        String wanted = new String(secret.getBytes(UTF_8), ISO_8859_1);
        ByteBuffer bytes = ByteBuffer.allocate(Math.clamp(end() - from, 0, 2 * wanted.length() + 4 * Limits.KIB));
        read(from, bytes);
        String echo = new String(bytes.array(), ISO_8859_1);
        int lineEnd = echo.indexOf('\n', Math.max(0, echo.indexOf(wanted)));
        for (int at = echo.indexOf(wanted);
                at >= 0 && (lineEnd < 0 || at <= lineEnd);
                at = echo.indexOf(wanted, at + wanted.length())) {
            erase(from + at, from + at + wanted.length());
        }
    }

    /** Only while the backend is not recording. */
    public synchronized void append(String text) {
        end();
        try {
            Files.writeString(files.segment(lastStart), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** When the last byte came. */
    public synchronized Instant modified() {
        end();
        return Instant.ofEpochMilli(files.segment(lastStart).toFile().lastModified());
    }

    @Override
    public synchronized void close() {
        try {
            if (last != null) {
                last.close();
                last = null;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private interface Transfer {
        int run(FileChannel segment, long position) throws IOException;
    }

    private int at(long offset, Transfer transfer) {
        try {
            if (last != null && offset >= lastStart) {
                return transfer.run(last, offset - lastStart);
            }
            Long start = files.segments().floor(offset);
            if (start == null) {
                return 0;
            }
            try (FileChannel segment = open(start).orElse(null)) {
                return segment == null ? 0 : transfer.run(segment, offset - start);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<FileChannel> open(long start) throws IOException {
        try {
            return Optional.of(
                    FileChannel.open(files.segment(start), StandardOpenOption.READ, StandardOpenOption.WRITE));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        }
    }
}
