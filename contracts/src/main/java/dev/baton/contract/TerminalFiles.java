package dev.baton.contract;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The files through which a backend reports on one terminal, whether or not a daemon is running.
 *
 * <p>The log is a folder of segments, each named for the offset of its first byte in the output stream. A segment
 * is closed once it holds {@link #segmentBytes()}, and the oldest are deleted to stay within {@code logLimit}.
 */
public record TerminalFiles(Path folder, long logLimit) {
    public Path log() {
        return folder.resolve("log");
    }

    public Path segment(long start) {
        return log().resolve(Long.toString(start));
    }

    /** Where each segment starts. */
    public NavigableSet<Long> segments() {
        NavigableSet<Long> starts = new TreeSet<>();
        for (String name : requireNonNullElse(log().toFile().list(), new String[0])) {
            if (name.chars().allMatch(Character::isDigit)) {
                starts.add(Long.valueOf(name));
            }
        }
        return starts;
    }

    public long segmentBytes() {
        return logLimit / 32;
    }

    /** Holds the program's process id, from before it starts. */
    public Path pid() {
        return folder.resolve("pid");
    }

    /** Holds the program's exit status, once it has ended. */
    public Path exit() {
        return folder.resolve("exit");
    }

    /** Is not empty while a person may have left something behind in the terminal, such as a sudo ticket. */
    public Path visited() {
        return folder.resolve("visited");
    }

    /** Exists while the backend may append to the log. */
    public Path recording() {
        return folder.resolve("recording");
    }
}
