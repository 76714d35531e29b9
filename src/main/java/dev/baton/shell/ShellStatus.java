package dev.baton.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;

/**
 * What the shell last wrote about itself. It is a file, so it is there when the stream was not recorded.
 *
 * @param started the number of the last run that began
 * @param ended the number of the last run that ended, with {@code runStatus}
 * @param lines how many typed lines have ended, the last with {@code lineStatus}
 */
public record ShellStatus(long started, long ended, int runStatus, long lines, int lineStatus, String directory) {
    static final ShellStatus UNWRITTEN = new ShellStatus(0, 0, 0, 0, 0, "");

    /** The shell overwrites the file in place, so a NUL ends the record and older bytes may follow. */
    static Optional<ShellStatus> parse(byte[] file) {
        String text = new String(file, UTF_8);
        String[] fields = text.substring(0, Math.max(0, text.indexOf('\0'))).split(" ", 6);
        try {
            return Optional.of(new ShellStatus(
                    Long.parseLong(fields[0]),
                    Long.parseLong(fields[1]),
                    Integer.parseInt(fields[2]),
                    Long.parseLong(fields[3]),
                    Integer.parseInt(fields[4]),
                    fields[5]));
        } catch (NumberFormatException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    /** Start-up counts as the first line. */
    public boolean isReady() {
        return lines > 0;
    }
}
