package dev.baton.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Limits;
import dev.baton.contract.Size;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines that a program can still reach with its cursor. Older ones have gone to the sink for good.
 *
 * <p>Unlike a screen, it keeps a wrapped line whole and a tab a tab. A carriage return goes to the start of the
 * line, so that an over-long progress bar still collapses, unless the program has shown that it counts rows.
 */
final class Page {
    /** The column of a cursor at the end of a plain line, whose width has not been worked out. */
    private static final int APPENDING = -1;
    /** Past this a line's start can no longer be edited, which bounds memory and the cost of an edit. */
    private static final int LONGEST_LINE = 32 * Limits.KIB;

    private final int columns;
    private final TextSink sink;
    private final Line[] ring;
    private int first;
    private int count = 1;

    private int row;
    private int column = APPENDING;
    /** Where a carriage return goes. */
    private int rowStart;

    private int savedRow;
    private int savedColumn;
    private boolean sinkInMidLine;
    /** Whether the last thing done was a jump to the screen's corner. */
    private boolean homed;

    Page(Size size, TextSink sink) {
        this.columns = size.columns();
        this.sink = sink;
        this.ring = new Line[size.rows()];
    }

    /** Printable characters and tabs. */
    void print(byte[] bytes, int from, int to, boolean ascii) {
        Line line = line(row);
        homed = false;
        if (column == APPENDING) {
            line.append(bytes, from, to, ascii);
        } else {
            column = line.write(column, new String(bytes, from, to - from, UTF_8));
        }
        if (line.size() > LONGEST_LINE) {
            commit();
        }
    }

    /** On an empty line, leaves room for what the terminal shows there and this page does not. */
    void skip(int cells) {
        if (cells % columns > 0 && line(row).size() == 0) {
            line(row).skip(cells % columns);
            column = cells % columns;
        }
    }

    int cursorColumn() {
        return line(row).size() == 0 ? 0 : column() % columns;
    }

    int rows() {
        return ring.length;
    }

    /** Whether the cursor is on an empty line below all the others. */
    boolean isOnFreshLine() {
        return row == count - 1 && column == APPENDING && line(row).size() == 0;
    }

    /** From a fresh line, takes whole lines that a pageful more is about to scroll out of reach. */
    void passOver(byte[] lines, int length) {
        commit();
        sink.acceptLines(lines, length);
        sinkInMidLine = false;
    }

    void newLine() {
        if (row == count - 1) {
            if (count == ring.length) {
                release(true);
            }
            count++;
        }
        row++;
        toStartOfLine();
    }

    void carriageReturn() {
        if (line(row).size() > 0) {
            // A line editor wraps by writing one cell of the next row and returning to it.
            if (column() > columns && column() % columns == 1) {
                rowStart = column() - 1;
            }
            column = rowStart;
        } else {
            toStartOfLine();
        }
    }

    void moveRight(int cells) {
        int target = Math.max(0, column() + cells);
        column = cells > 0 ? Math.min(target, column() - column() % columns + columns - 1) : target;
        rowStart = Math.min(rowStart, column - column % columns);
    }

    void moveToColumn(int target) {
        column();
        column = rowStart + Math.min(target, columns - 1);
    }

    /** Counts rows as the terminal does, wrapped ones included. */
    void moveDown(int rows) {
        homed = false;
        int x = column() % columns;
        int wrapped = Math.min(column() / columns, rowsOf(row) - 1) + Math.clamp(rows, -ring.length, ring.length);
        while (wrapped < 0 && row > 0) {
            wrapped += rowsOf(--row);
        }
        while (wrapped >= rowsOf(row) && row < ring.length - 1) {
            wrapped -= rowsOf(row++);
            count = Math.max(count, row + 1);
        }
        rowStart = Math.clamp(wrapped, 0, rowsOf(row) - 1) * columns;
        column = rowStart + x;
    }

    /** Where the screen's top is cannot be known, so it is taken to be this page's. */
    void moveTo(int targetRow, int targetColumn) {
        row = Math.min(targetRow, ring.length - 1);
        count = Math.max(count, row + 1);
        toStartOfLine();
        if (targetColumn > 0) {
            moveToColumn(targetColumn);
        }
        homed = targetRow == 0 && targetColumn == 0;
    }

    void saveCursor() {
        savedRow = row;
        savedColumn = column();
    }

    void restoreCursor() {
        moveTo(Math.min(savedRow, count - 1), 0);
        homed = false;
        column();
        column = savedColumn;
    }

    /** The mode is that of {@code CSI K}: 0 to the end, 1 from the start, 2 all. */
    void eraseInLine(int mode) {
        int at = column();
        line(row).erase(mode == 0 ? at : rowStart, mode == 1 ? at + 1 : Integer.MAX_VALUE);
    }

    /** The mode is that of {@code CSI J}. What a cleared screen showed stays output, as it stays in a scrollback. */
    void eraseInPage(int mode) {
        if (mode > 2) {
            return;
        }
        if (mode == 2 || (mode == 0 && homed)) {
            // Back to the end, so that all the lines count.
            row = count - 1;
            while (row > 0 && !line(row).hasText()) {
                row--;
            }
            commitLine();
            return;
        }
        eraseInLine(mode);
        for (int i = mode == 0 ? row + 1 : 0; i < (mode == 1 ? row : count); i++) {
            line(i).clear();
        }
    }

    void eraseCells(int cells) {
        line(row).erase(column(), column() + cells);
    }

    void deleteCells(int cells) {
        line(row).delete(column(), cells);
    }

    void insertCells(int cells) {
        line(row).insertBlanks(column(), Math.min(cells, columns));
    }

    void deleteLines(int lines) {
        for (int i = Math.min(lines, count - row); i > 0; i--) {
            remove(row);
            count++;
        }
        toStartOfLine();
    }

    void insertLines(int lines) {
        for (int i = Math.min(lines, ring.length); i > 0; i--) {
            count = Math.min(count + 1, ring.length);
            line(count - 1).clear();
            for (int below = count - 1; below > row; below--) {
                swap(below, below - 1);
            }
        }
        toStartOfLine();
    }

    void dropUnfinishedLine() {
        line(row).clear();
        toStartOfLine();
    }

    void dropFromEndOfLine(Pattern ending) {
        Matcher found = ending.matcher(line(row).text());
        if (found.find()) {
            line(row).rewrite(found.replaceFirst(""));
            column = line(row).width();
        }
    }

    /** Removes the last finished line that is this notice and nothing else. */
    void dropLine(Pattern notice) {
        for (int i = row - 1; i >= 0; i--) {
            if (notice.matcher(line(i).text()).matches()) {
                removeAboveCursor(i);
                return;
            }
        }
    }

    /** Removes the shell's echo of {@code typed}, around which a background job may have printed. */
    void dropEcho(String typed) {
        int before = count;
        for (int i = row - 1; i >= 0; i--) {
            // At the right margin a line editor draws it twice.
            String text = line(i).text();
            if (text.contains(typed) && text.replace(typed, "").isBlank()) {
                removeAboveCursor(i);
            }
        }
        for (int i = row - 1, blank = -1; i >= 0 && count == before; i--) {
            String text = line(i).text().stripTrailing();
            if (text.isEmpty()) {
                blank = i;
            } else if (blank >= 0 && text.startsWith(typed)) {
                line(i).rewrite(line(i).text().substring(typed.length()));
                removeAboveCursor(blank);
            } else if (text.endsWith(typed)) {
                line(i).rewrite(text.substring(0, text.length() - typed.length()));
                return;
            }
        }
        // With the echo off, only the line end shows.
        if (count == before && row > 0 && !line(row - 1).hasText()) {
            removeAboveCursor(row - 1);
        }
    }

    /** Sends everything to the sink. What follows starts a new page, and can erase none of it. */
    void commit() {
        while (count - 1 > row && line(count - 1).size() == 0) {
            count--;
        }
        boolean endsInLineFeed = row < count - 1;
        while (count > 1) {
            release(true);
        }
        release(endsInLineFeed);
        count = 1;
        row = 0;
        toStartOfLine();
    }

    /** Commits, and keeps what follows off an unfinished line. */
    void commitLine() {
        commit();
        if (sinkInMidLine) {
            line(0).emit(sink, true);
            sinkInMidLine = false;
        }
    }

    /** Shows the lines that are not committed yet. */
    void preview(TextSink viewer) {
        for (int i = 0; i < count; i++) {
            line(i).emit(viewer, i < count - 1);
        }
    }

    private void release(boolean ends) {
        Line oldest = line(0);
        if (ends || oldest.hasText()) {
            oldest.emit(sink, ends);
            sinkInMidLine = !ends;
        }
        oldest.clear();
        first = first + 1 == ring.length ? 0 : first + 1;
        count--;
        row--;
        savedRow = Math.max(0, savedRow - 1);
    }

    private void toStartOfLine() {
        homed = false;
        Line line = line(row);
        column = line.isPlain() && line.size() == 0 ? APPENDING : 0;
        rowStart = 0;
    }

    private int column() {
        if (column == APPENDING) {
            column = line(row).width();
        }
        return column;
    }

    private int rowsOf(int index) {
        return Math.max(1, Math.ceilDiv(line(index).width(), columns));
    }

    private void removeAboveCursor(int index) {
        remove(index);
        row--;
    }

    private void remove(int index) {
        line(index).clear();
        for (int i = index; i < count - 1; i++) {
            swap(i, i + 1);
        }
        count--;
    }

    private void swap(int one, int other) {
        Line moved = line(one);
        ring[slot(one)] = line(other);
        ring[slot(other)] = moved;
    }

    private Line line(int index) {
        int slot = slot(index);
        if (ring[slot] == null) {
            ring[slot] = new Line();
        }
        return ring[slot];
    }

    private int slot(int index) {
        int slot = first + index;
        return slot < ring.length ? slot : slot - ring.length;
    }
}
