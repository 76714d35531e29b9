package dev.baton.backend.pty.screen;

import java.util.stream.IntStream;

/**
 * Output that has not been drawn yet, because nobody has looked.
 *
 * <p>It holds only what stays within a line or starts the next. So in a flood all but its last lines would scroll out
 * of sight, and are dropped: the grid is a tenth as fast as a terminal.
 */
final class Backlog {
    static final int ERASE_TO_END = 1;

    private static final int SHIFT_OUT = 0x0e;
    private static final int CAPACITY = 1 << 18;

    private final Grid grid;
    /** A glyph, a control, or the complement of a pen. */
    private final int[] steps = new int[CAPACITY];

    private int count;
    private boolean shiftedOut;
    private boolean scrollsWhole = true;

    Backlog(Grid grid) {
        this.grid = grid;
    }

    void add(int step) {
        makeRoom(1);
        steps[count++] = step;
    }

    void add(byte[] ascii, int from, int to) {
        makeRoom(to - from);
        int[] into = steps;
        int end = count;
        for (int at = from; at < to; at++) {
            into[end++] = ascii[at];
        }
        count = end;
    }

    /** Programs shift in with every reset of their attributes, which must not cost a drawing. */
    void shift(int code) {
        if (shiftedOut || code == SHIFT_OUT) {
            drawn().edit(Character.toString(code));
            shiftedOut = code == SHIFT_OUT;
        }
    }

    void pen(int pen) {
        add(~pen);
    }

    /** Draws over the last glyph, which had the same width. */
    void replace(int glyph) {
        if (count > 0 && steps[count - 1] >= ' ') {
            steps[count - 1] = glyph;
        } else {
            IntStream.range(0, Glyphs.width(glyph)).forEach(_ -> add('\b'));
            add(glyph);
        }
    }

    /** With a scrolling region, lines outside it stay in sight. */
    void scrollsWhole(boolean whole) {
        scrollsWhole = whole;
    }

    /** The grid, with everything drawn. */
    Grid drawn() {
        trim();
        for (int at = 0; at < count; at++) {
            int step = steps[at];
            if (step >= ' ') {
                grid.print(step);
            } else if (step < 0) {
                grid.pen(~step);
            } else if (step == ERASE_TO_END) {
                grid.eraseToEndOfLine();
            } else {
                grid.control(step);
            }
        }
        count = 0;
        return grid;
    }

    private void makeRoom(int needed) {
        if (count + needed > CAPACITY) {
            trim();
            if (count + needed > CAPACITY * 3 / 4) {
                drawn();
            }
        }
    }

    private void trim() {
        int cut = scrollsWhole ? Math.max(lineCut(), wrapCut()) : 0;
        for (int at = cut - 1; at >= 0; at--) {
            if (steps[at] < 0) {
                grid.pen(~steps[at]);
                break;
            }
        }
        System.arraycopy(steps, cut, steps, 0, count - cut);
        count -= cut;
    }

    /** A line end with enough after it to fill the history, or at least to reach the bottom and scroll a screenful. */
    private int lineCut() {
        int needed = 2 * grid.size().rows();
        int lines = 0;
        int cut = 0;
        for (int at = count - 2; at >= 0; at--) {
            if (steps[at + 1] == '\n' && steps[at] == '\r' && ++lines > needed) {
                cut = at;
            }
            if (cut > 0 && (lines > needed + Grid.HISTORY_ROWS || count - at > CAPACITY / 2)) {
                return cut;
            }
        }
        return 0;
    }

    /** Whole rows from the start of one endless line. */
    private int wrapCut() {
        int plain = 0;
        while (plain < count && steps[plain] >= ' ' && steps[plain] < 0x300) {
            plain++;
        }
        int columns = grid.size().columns();
        int spare = plain - Math.max(CAPACITY / 2, 2 * grid.size().rows() * columns);
        return Math.max(0, spare - spare % columns);
    }
}
