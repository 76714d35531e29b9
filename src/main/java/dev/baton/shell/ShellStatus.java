package dev.baton.shell;

import java.util.Optional;

/**
 * What a shell last reported. For Baton's own it is a file, so it is there when the stream was not recorded.
 *
 * @param started the number of the last run that began
 * @param ended the number of the last run that ended, with {@code runStatus}
 * @param lines how many typed lines have ended, the last with {@code lineStatus}
 */
public record ShellStatus(long started, long ended, int runStatus, long lines, int lineStatus, String directory) {
    static final ShellStatus UNWRITTEN = new ShellStatus(0, 0, 0, 0, 0, "");

    static Optional<ShellStatus> parse(String report) {
        String[] fields = report.split(" ", 6);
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
