package dev.baton.backend.pty.screen;

import dev.baton.contract.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.ScreenTerminal;

/**
 * JLine's {@link ScreenTerminal}, made to behave as tmux does.
 *
 * <p>It does not tell whether a wrap is pending, gets that wrong after some movements and before a wide character, has
 * its tab stops one column early, and never trims its history. Knowing the cursor's column settles all but the last.
 */
final class Grid {
    static final int HISTORY_ROWS = 1000;

    private static final int UNKNOWN = -1;
    private static final int TAB_STOP = 8;
    private static final int BATCH = 2048;

    record Cursor(int x, int y) {}

    private final ScreenTerminal screen;
    private final StringBuilder unsent = new StringBuilder();
    private final List<long[]> history = new ArrayList<>();
    private Size size;
    private int pen;
    private int appliedPen;
    /** Equal to the width while a wrap is pending. */
    private int column;

    private boolean wraps = true;
    private boolean alternate;

    Grid(Size size) {
        this.size = size;
        this.screen = new ScreenTerminal(size.columns(), size.rows());
    }

    Size size() {
        return size;
    }

    void pen(int next) {
        pen = next;
    }

    void print(int glyph) {
        int width = Glyphs.width(glyph);
        use(pen);
        if (column() + width > size.columns()) {
            if (!wraps) {
                moveToColumn(size.columns() - width);
            } else {
                use(Pens.background(pen));
                unsent.append("\r\n");
                use(pen);
                column = 0;
            }
        }
        unsent.appendCodePoint(glyph);
        column += width;
        sendIfFull();
    }

    void control(int code) {
        switch (code) {
            case '\r' -> {
                unsent.append('\r');
                column = 0;
            }
            case '\n' -> {
                use(Pens.background(pen));
                unsent.append('\n');
            }
            case '\b' -> moveToColumn(Math.max(0, column() - 1));
            case '\t' -> {
                if (column() < size.columns()) {
                    moveToColumn(Math.min(size.columns() - 1, column + TAB_STOP - column % TAB_STOP));
                }
            }
            default -> throw new IllegalArgumentException("control " + code);
        }
        sendIfFull();
    }

    void eraseToEndOfLine() {
        if (column() < size.columns()) {
            edit("\033[K");
        }
    }

    /** For a sequence that leaves the cursor where it is. */
    void edit(String sequence) {
        use(Pens.background(pen));
        unsent.append(sequence);
        sendIfFull();
    }

    void move(String sequence) {
        edit(sequence);
        column = UNKNOWN;
    }

    /** For a sequence that also changes JLine's pen. */
    void restore(String sequence) {
        move(sequence);
        appliedPen = UNKNOWN;
    }

    void wrap(boolean on) {
        wraps = on;
    }

    void useAlternateScreen(boolean wanted) {
        if (wanted != alternate) {
            Cursor cursor = cursor();
            move(wanted ? "\033[?1049h\033[" + (cursor.y() + 1) + ";" + (cursor.x() + 1) + "H" : "\033[?1049l");
            alternate = wanted;
        }
    }

    boolean isAlternate() {
        return alternate;
    }

    void forgetHistory() {
        send();
        history.clear();
    }

    void resize(Size next) {
        send();
        screen.setSize(org.jline.terminal.Size.of(next.columns(), next.rows()));
        size = next;
        column = UNKNOWN;
    }

    Cursor cursor() {
        unsent.append("\033[6n");
        send();
        String report = screen.read();
        int semicolon = report.indexOf(';');
        return new Cursor(
                Integer.parseInt(report, semicolon + 1, report.length() - 1, 10) - 1,
                Integer.parseInt(report, 2, semicolon, 10) - 1);
    }

    /** The history, if it is the main screen, and then the screen. */
    List<long[]> rows() {
        send();
        long[] cells = new long[size.columns() * size.rows()];
        screen.dump(cells, new int[2]);
        List<long[]> rows = new ArrayList<>(alternate ? List.of() : history);
        for (int at = 0; at < cells.length; at += size.columns()) {
            rows.add(Arrays.copyOfRange(cells, at, at + size.columns()));
        }
        return rows;
    }

    private int column() {
        if (column == UNKNOWN) {
            moveToColumn(cursor().x());
        }
        return column;
    }

    private void moveToColumn(int target) {
        unsent.append("\033[").append(target + 1).append('G');
        column = target;
    }

    private void use(int wanted) {
        if (appliedPen != wanted) {
            unsent.append(Pens.forGrid(wanted));
            appliedPen = wanted;
        }
    }

    private void sendIfFull() {
        if (unsent.length() >= BATCH) {
            send();
        }
    }

    private void send() {
        screen.write(unsent);
        unsent.setLength(0);
        if (screen.getHistorySize() > 0) {
            if (!alternate) {
                history.addAll(screen.getHistory());
                history.subList(0, Math.max(0, history.size() - HISTORY_ROWS)).clear();
            }
            screen.write("\033[3J");
        }
    }
}
