package dev.baton.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/**
 * One line of rendered output, however many rows it wraps to.
 *
 * <p>Nearly every line is only appended to, so it starts as plain bytes. The first edit turns it into cells, one per
 * column, where a tab or a wide character is its text followed by fillers.
 */
final class Line {
    static final int TAB_STOP = 8;

    private static final String FILLER = "";
    /** A cell of a prompt, or of output that an earlier call returned. It takes room, and is no text. */
    private static final String UNSEEN = "\0";

    private static final String BLANK = " ";
    private static final List<String> ASCII =
            IntStream.range(0, 128).mapToObj(Character::toString).toList();

    private byte[] bytes = new byte[128];
    private int length;
    private boolean ascii = true;
    private @Nullable List<String> cells;

    boolean isPlain() {
        return cells == null;
    }

    /** Bytes or cells. */
    int size() {
        return cells == null ? length : cells.size();
    }

    boolean hasText() {
        return cells == null ? length > 0 : !cells.stream().allMatch(UNSEEN::equals);
    }

    /** Fills the start of an empty line. */
    void skip(int columns) {
        cells().addAll(Collections.nCopies(columns, UNSEEN));
    }

    void rewrite(String text) {
        clear();
        write(0, text);
    }

    /** Only while it is plain. */
    void append(byte[] source, int from, int to, boolean onlyAscii) {
        int grown = length + to - from;
        if (grown > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(grown, bytes.length * 2));
        }
        System.arraycopy(source, from, bytes, length, to - from);
        length = grown;
        ascii &= onlyAscii;
    }

    int width() {
        return cells().size();
    }

    /** Overwrites from {@code column} and returns the column after the text. */
    int write(int column, String text) {
        List<String> row = cells();
        int at = column;
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            i += Character.charCount(point);
            String cell = point < ASCII.size() ? ASCII.get(point) : Character.toString(point);
            int width = point == '\t'
                    ? TAB_STOP - at % TAB_STOP
                    : point < ASCII.size() ? 1 : Math.max(0, WCWidth.wcwidth(point));
            if (width == 0 && at > 0 && at <= row.size()) {
                int base = startOfCell(row, at - 1);
                row.set(base, row.get(base) + cell);
                continue;
            }
            // Over existing text a tab only moves.
            if (point != '\t' || at >= row.size()) {
                put(row, at, cell, Math.max(width, 1));
            }
            at += Math.max(width, 1);
        }
        return at;
    }

    /** Blanks the columns from {@code from} up to {@code to}. Blanks at the end are no part of the line. */
    void erase(int from, int to) {
        List<String> row = cells();
        if (to >= row.size()) {
            delete(from, row.size());
        } else {
            IntStream.range(from, to).forEach(column -> put(row, column, BLANK, 1));
        }
    }

    void delete(int column, int count) {
        List<String> row = cells();
        if (column < row.size()) {
            int end = Math.min(row.size(), column + count);
            split(row, column);
            split(row, end);
            row.subList(column, end).clear();
        }
    }

    void insertBlanks(int column, int count) {
        List<String> row = cells();
        if (column < row.size()) {
            split(row, column);
            row.addAll(column, Collections.nCopies(count, BLANK));
        }
    }

    String text() {
        return cells == null
                ? new String(bytes, 0, length, UTF_8)
                : String.join("", cells).replace(UNSEEN, "");
    }

    void emit(TextSink sink, boolean ends) {
        if (cells == null && ascii) {
            sink.accept(bytes, length, ends);
        } else {
            byte[] valid = text().getBytes(UTF_8);
            sink.accept(valid, valid.length, ends);
        }
    }

    void clear() {
        length = 0;
        ascii = true;
        cells = null;
    }

    private List<String> cells() {
        if (cells == null) {
            String text = text();
            cells = new ArrayList<>(text.length());
            write(0, text);
        }
        return requireNonNull(cells);
    }

    private static void put(List<String> row, int column, String cell, int width) {
        while (row.size() < column + width) {
            row.add(BLANK);
        }
        split(row, column);
        split(row, column + width);
        row.set(column, cell);
        for (int i = 1; i < width; i++) {
            row.set(column + i, FILLER);
        }
    }

    /** Blanks a tab or wide character that an edit at {@code column} would cut in two. */
    private static void split(List<String> row, int column) {
        if (column < row.size() && row.get(column).isEmpty()) {
            row.set(startOfCell(row, column), BLANK);
            for (int i = column; i > 0 && row.get(i).isEmpty(); i--) {
                row.set(i, BLANK);
            }
            for (int i = column + 1; i < row.size() && row.get(i).isEmpty(); i++) {
                row.set(i, BLANK);
            }
        }
    }

    private static int startOfCell(List<String> row, int column) {
        int start = column;
        while (start > 0 && row.get(start).isEmpty()) {
            start--;
        }
        return start;
    }
}
