package dev.baton.backend.pty.screen;

import java.util.Arrays;
import org.jline.utils.ScreenTerminal;

/**
 * Text attributes, packed in an int: the background, the foreground, and a bit for each of {@link #FLAGS}.
 *
 * <p>JLine turns every colour into twelve bits of RGB, which would lose the person's theme. So those bits are made to
 * carry a code instead: 0 for the default, then the palette, then a catalogue of true colours.
 */
final class Pens {
    static final int PLAIN = 0;

    private static final int[] FLAGS = {1, 2, 3, 4, 7, 8};
    private static final int FOREGROUND = 12;
    private static final int BACKGROUND = 0;
    private static final int FIRST_FLAG = 24;
    private static final int COLOUR = 0xfff;
    private static final int FIRST_TRUE = 257;

    private final Catalogue<Integer> trueColours = new Catalogue<>(COLOUR + 1 - FIRST_TRUE);

    /** What erasing and scrolling fill with. */
    static int background(int pen) {
        return pen & COLOUR;
    }

    static int ofCell(long cell) {
        return ScreenTerminal.cellBackground(cell)
                | ScreenTerminal.cellForeground(cell) << FOREGROUND
                | (ScreenTerminal.cellBold(cell) ? flag(1) : 0)
                | (ScreenTerminal.cellDim(cell) ? flag(2) : 0)
                | (ScreenTerminal.cellItalic(cell) ? flag(3) : 0)
                | (ScreenTerminal.cellUnderline(cell) ? flag(4) : 0)
                | (ScreenTerminal.cellInverse(cell) ? flag(7) : 0)
                | (ScreenTerminal.cellConceal(cell) ? flag(8) : 0);
    }

    /** Sequences that make JLine fill cells for {@link #ofCell}. They are separate since it drops a long one. */
    static String forGrid(int pen) {
        StringBuilder text = new StringBuilder("\033[0").append(flags(pen)).append('m');
        for (int place : new int[] {FOREGROUND, BACKGROUND}) {
            int code = pen >> place & COLOUR;
            if (code != 0) {
                text.append(place == FOREGROUND ? "\033[38;2;" : "\033[48;2;")
                        .append(code >> 4 & 0xf0)
                        .append(';')
                        .append(code & 0xf0)
                        .append(';')
                        .append(code << 4 & 0xf0)
                        .append('m');
            }
        }
        return text.toString();
    }

    /** The sequence that gives a real terminal, whose pen is plain, this one. */
    String forTerminal(int pen) {
        return "\033[" + (flags(pen) + colour(pen >> FOREGROUND & COLOUR, 30) + colour(pen & COLOUR, 40)).substring(1)
                + "m";
    }

    int apply(int before, Sequence sequence) {
        int pen = before;
        for (int i = 0; i < sequence.count(); i++) {
            int n = sequence.get(i);
            if (n == 38 || n == 48 || n == 58) {
                boolean rgb = sequence.get(i + 1) == 2;
                // With colons, a colour space may come before the three components.
                i += !rgb ? 2 : sequence.followsColon(i + 5) ? 5 : 4;
                int code = rgb
                        ? trueColour(sequence.get(i - 2), sequence.get(i - 1), sequence.get(i))
                        : 1 + (sequence.get(i) & 0xff);
                pen = n == 58 ? pen : coloured(pen, n == 38 ? FOREGROUND : BACKGROUND, code);
            } else if (sequence.followsColon(i + 1)) {
                i++;
                pen = n == 4 ? apply(pen, sequence.get(i) == 0 ? 24 : 4) : pen;
            } else {
                pen = apply(pen, n);
            }
        }
        return pen;
    }

    private static int apply(int pen, int n) {
        return switch (n / 10) {
            case 0 -> n == 0 ? PLAIN : pen | flag(n);
            case 2 -> pen & ~(n == 22 ? flag(1) | flag(2) : n == 21 ? 0 : flag(n - 20));
            case 3, 4 -> coloured(pen, n < 40 ? FOREGROUND : BACKGROUND, n % 10 == 9 ? 0 : 1 + n % 10);
            case 9, 10 -> coloured(pen, n < 100 ? FOREGROUND : BACKGROUND, 9 + n % 10);
            default -> pen;
        };
    }

    private static int flag(int n) {
        int index = Arrays.binarySearch(FLAGS, n);
        return index < 0 ? 0 : 1 << (FIRST_FLAG + index);
    }

    private static String flags(int pen) {
        StringBuilder text = new StringBuilder();
        for (int n : FLAGS) {
            text.append((pen & flag(n)) == 0 ? "" : ";" + n);
        }
        return text.toString();
    }

    private static int coloured(int pen, int place, int code) {
        return (pen & ~(COLOUR << place)) | code << place;
    }

    private int trueColour(int red, int green, int blue) {
        int number = trueColours.number((red & 0xff) << 16 | (green & 0xff) << 8 | (blue & 0xff));
        // Past the catalogue's end, the palette's colour cube is near enough.
        return number >= 0
                ? FIRST_TRUE + number
                : 17 + 36 * ((red & 0xff) / 43) + 6 * ((green & 0xff) / 43) + (blue & 0xff) / 43;
    }

    private String colour(int code, int base) {
        if (code >= FIRST_TRUE) {
            int rgb = trueColours.get(code - FIRST_TRUE);
            return ";" + (base + 8) + ";2;" + (rgb >> 16) + ";" + (rgb >> 8 & 0xff) + ";" + (rgb & 0xff);
        }
        return code == 0
                ? ""
                : code <= 8
                        ? ";" + (base + code - 1)
                        : code <= 16 ? ";" + (base + 60 + code - 9) : ";" + (base + 8) + ";5;" + (code - 1);
    }
}
