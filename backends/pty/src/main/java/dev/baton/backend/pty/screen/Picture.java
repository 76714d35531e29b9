package dev.baton.backend.pty.screen;

import dev.baton.contract.Screen;
import dev.baton.contract.Size;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.ScreenTerminal;

/** The screen and its history at one moment. Use it under the lock that guards its emulator. */
public final class Picture {
    private final List<long[]> rows;
    private final Size size;
    private final int cursorX;
    private final int cursorY;
    private final boolean alternate;
    private final Pens pens;
    private final Glyphs glyphs;

    Picture(List<long[]> rows, Size size, int cursorX, int cursorY, boolean alternate, Pens pens, Glyphs glyphs) {
        this.rows = rows;
        this.size = size;
        this.cursorX = cursorX;
        this.cursorY = cursorY;
        this.alternate = alternate;
        this.pens = pens;
        this.glyphs = glyphs;
    }

    public Size size() {
        return size;
    }

    public int cursorX() {
        return cursorX;
    }

    public int cursorY() {
        return cursorY;
    }

    public int historyRows() {
        return rows.size() - size.rows();
    }

    public Screen screen(boolean ansi) {
        return new Screen(
                IntStream.range(0, size.rows())
                        .mapToObj(y -> row(y, 0, size.columns(), ansi))
                        .toList(),
                size,
                cursorX,
                cursorY,
                alternate);
    }

    /** Some columns of a row, without trailing blanks. The history's rows are negative. */
    public String row(int y, int from, int to, boolean ansi) {
        long[] cells = rows.get(historyRows() + y);
        int end = Math.min(to, cells.length);
        while (end > from
                && ScreenTerminal.cellCodePoint(cells[end - 1]) == ' '
                && (!ansi || Pens.ofCell(cells[end - 1]) == Pens.PLAIN)) {
            end--;
        }
        StringBuilder text = new StringBuilder();
        int pen = Pens.PLAIN;
        for (int x = from; x < end; x++) {
            int wanted = ansi ? Pens.ofCell(cells[x]) : Pens.PLAIN;
            if (wanted != pen) {
                text.append(pen == Pens.PLAIN ? "" : "\033[0m")
                        .append(wanted == Pens.PLAIN ? "" : pens.forTerminal(wanted));
                pen = wanted;
            }
            // The second cell of a wide character holds 0. Either half alone is a blank.
            int glyph = ScreenTerminal.cellCodePoint(cells[x]);
            boolean wide = Glyphs.width(glyph) == 2;
            boolean whole = wide ? x + 1 < end && ScreenTerminal.cellCodePoint(cells[x + 1]) == 0 : glyph != 0;
            text.append(whole ? glyphs.text(glyph) : " ");
            x += wide && whole ? 1 : 0;
        }
        return text.append(pen == Pens.PLAIN ? "" : "\033[0m").toString();
    }
}
