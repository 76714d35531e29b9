package dev.baton.os;

/**
 * One line of {@code /proc/PID/stat}.
 *
 * @param foregroundGroup the process group that has this process's terminal
 */
public record ProcessStat(
        long pid, String name, char state, long parent, long group, long session, long foregroundGroup) {
    static ProcessStat parse(String line) {
        int open = line.indexOf('(');
        int close = line.lastIndexOf(')');
        String[] fields = line.substring(close + 2).split(" ", 7);
        return new ProcessStat(
                Long.parseLong(line, 0, open - 1, 10),
                line.substring(open + 1, close),
                fields[0].charAt(0),
                Long.parseLong(fields[1]),
                Long.parseLong(fields[2]),
                Long.parseLong(fields[3]),
                Long.parseLong(fields[5]));
    }

    public boolean isAlive() {
        return state != 'Z' && state != 'X';
    }
}
