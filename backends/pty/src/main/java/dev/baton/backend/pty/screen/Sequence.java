package dev.baton.backend.pty.screen;

/** One control sequence, filled in as it is scanned. */
final class Sequence {
    private static final int MOST_PARAMETERS = 32;
    private static final int LARGEST = 9999;

    private final int[] parameters = new int[MOST_PARAMETERS];
    /** A bit for each parameter that follows a colon. */
    private int subordinate;

    private int count;
    private char marker;
    private char command;

    void clear() {
        parameters[0] = 0;
        subordinate = 0;
        count = 1;
        marker = 0;
    }

    /** Returns whether that was its last character. */
    boolean add(char c) {
        if (c >= '@') {
            command = c;
            return true;
        }
        if (c >= '0' && c <= '9') {
            parameters[count - 1] = Math.min(parameters[count - 1] * 10 + c - '0', LARGEST);
        } else if (c != ';' && c != ':') {
            marker = marker == 0 ? c : marker;
        } else if (count < MOST_PARAMETERS) {
            subordinate |= c == ':' ? 1 << count : 0;
            parameters[count++] = 0;
        }
        return false;
    }

    char command() {
        return command;
    }

    /** The first private or intermediate character, or 0. */
    char marker() {
        return marker;
    }

    int count() {
        return count;
    }

    /** 0 where it was left out. */
    int get(int index) {
        return index < count ? parameters[index] : 0;
    }

    boolean followsColon(int index) {
        return index < count && (subordinate & 1 << index) != 0;
    }

    /** Without a marker, and with the two parameters that a movement can have. */
    String plain() {
        return "\033[" + (get(0) == 0 ? "" : get(0)) + (get(1) == 0 ? "" : ";" + get(1)) + command;
    }
}
