package dev.baton.backend.pty.screen;

import dev.baton.contract.Size;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What a terminal would show for a program's output, and what it would answer. Not thread-safe. */
public final class Emulator {
    /** The private modes that matter outside the grid, with their numbers. */
    public enum Mode {
        APPLICATION_CURSOR(1),
        CURSOR_VISIBLE(25),
        MOUSE_CLICKS(1000),
        MOUSE_DRAGS(1002),
        MOUSE_MOVES(1003),
        MOUSE_SGR(1006),
        BRACKETED_PASTE(2004);

        private final int number;

        Mode(int number) {
            this.number = number;
        }

        public String sequence(boolean on) {
            return "\033[?" + number + (on ? "h" : "l");
        }
    }

    private final Pens pens = new Pens();
    private final Glyphs glyphs = new Glyphs();
    private final Set<Mode> modes = EnumSet.of(Mode.CURSOR_VISIBLE);
    private final Scanner scanner = new Scanner(new Interpreter());
    private final Consumer<String> answers;
    private final Backlog backlog;
    private int pen = Pens.PLAIN;
    private int savedPen = Pens.PLAIN;
    private int lastGlyph = ' ';
    private boolean drawsLines;
    private long bells;
    private String title = "";

    public Emulator(Size size, Consumer<String> answers) {
        this.backlog = new Backlog(new Grid(size));
        this.answers = answers;
    }

    public void feed(byte[] bytes, int length) {
        scanner.scan(bytes, length);
    }

    public Picture picture() {
        Grid grid = backlog.drawn();
        Grid.Cursor cursor = grid.cursor();
        return new Picture(grid.rows(), grid.size(), cursor.x(), cursor.y(), grid.isAlternate(), pens, glyphs);
    }

    public void resize(Size size) {
        backlog.drawn().resize(size);
    }

    public boolean isSet(Mode mode) {
        return modes.contains(mode);
    }

    public long bells() {
        return bells;
    }

    public String title() {
        return title;
    }

    private void pen(int next) {
        pen = next;
        backlog.pen(next);
    }

    private void setPrivateMode(int number, boolean on) {
        switch (number) {
            case 6 -> backlog.drawn().move(on ? "\033[?6h" : "\033[?6l");
            case 7 -> backlog.drawn().wrap(on);
            case 47, 1047, 1049 -> backlog.drawn().useAlternateScreen(on);
            default -> {
                for (Mode mode : Mode.values()) {
                    if (mode.number == number && on) {
                        modes.add(mode);
                    } else if (mode.number == number) {
                        modes.remove(mode);
                    }
                }
            }
        }
    }

    private void reset() {
        Grid grid = backlog.drawn();
        grid.useAlternateScreen(false);
        grid.restore("\033c");
        grid.wrap(true);
        backlog.scrollsWhole(true);
        modes.clear();
        modes.add(Mode.CURSOR_VISIBLE);
        pen(Pens.PLAIN);
    }

    private void perform(Sequence sequence) {
        int n = sequence.get(0);
        switch (sequence.command()) {
            case 'm' -> pen(pens.apply(pen, sequence));
            case 'K' -> {
                if (n == 0) {
                    backlog.add(Backlog.ERASE_TO_END);
                } else {
                    backlog.drawn().edit(sequence.plain());
                }
            }
            case 'J' -> {
                if (n == 3) {
                    backlog.drawn().forgetHistory();
                } else {
                    backlog.drawn().edit(sequence.plain());
                }
            }
            case '@', 'L', 'M', 'P', 'S', 'T', 'X', 's' -> backlog.drawn().edit(sequence.plain());
            case 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', '`', 'a', 'd', 'e', 'f', 'u' ->
                backlog.drawn().move(sequence.plain());
            case 'r' -> {
                Grid grid = backlog.drawn();
                grid.move(sequence.plain());
                backlog.scrollsWhole(n <= 1
                        && (sequence.get(1) == 0
                                || sequence.get(1) >= grid.size().rows()));
            }
            case 'b' -> IntStream.range(0, Math.max(1, n)).forEach(_ -> backlog.add(lastGlyph));
            case 'h', 'l' -> {
                if (n == 4) {
                    backlog.drawn().edit(sequence.plain());
                }
            }
            default -> answer(sequence.command(), n).ifPresent(answers);
        }
    }

    private Optional<String> answer(char command, int n) {
        if (command == 'n' && n == 6) {
            Grid.Cursor cursor = backlog.drawn().cursor();
            return Optional.of("\033[" + (cursor.y() + 1) + ";" + (cursor.x() + 1) + "R");
        }
        if (command == 't' && n == 18) {
            Size size = backlog.drawn().size();
            return Optional.of("\033[8;" + size.rows() + ";" + size.columns() + "t");
        }
        return Optional.ofNullable(
                command == 'n' && n == 5 ? "\033[0n" : command == 'c' && n == 0 ? "\033[?1;2c" : null);
    }

    /** Passes the grid only sequences that it is known to get right. */
    private final class Interpreter implements Scanner.Listener {
        @Override
        public void text(byte[] bytes, int from, int to) {
            backlog.add(bytes, from, to);
            lastGlyph = bytes[to - 1];
        }

        @Override
        public void character(int codePoint) {
            if (Character.isISOControl(codePoint)) {
                return;
            }
            if (glyphs.joins(lastGlyph, codePoint)) {
                lastGlyph = glyphs.join(lastGlyph, codePoint);
                backlog.replace(lastGlyph);
            } else {
                lastGlyph = glyphs.of(codePoint);
                backlog.add(lastGlyph);
            }
        }

        @Override
        public void control(int code) {
            switch (code) {
                case '\r', '\n', '\b', '\t' -> backlog.add(code);
                case '\013', '\f' -> backlog.add('\n');
                case '\007' -> bells++;
                case '\016', '\017' -> backlog.shift(code);
                default -> {}
            }
        }

        @Override
        public void escape(char intermediate, char last) {
            if (intermediate == '(' || intermediate == ')') {
                // Like a shift, the choice of ASCII comes with every reset of the attributes.
                drawsLines |= last == '0';
                if (drawsLines) {
                    backlog.drawn().edit("\033" + intermediate + (last == '0' ? '0' : 'B'));
                }
            } else if (intermediate == 0) {
                switch (last) {
                    case 'D' -> control('\n');
                    case 'E' -> {
                        control('\r');
                        control('\n');
                    }
                    case 'M' -> backlog.drawn().edit("\033M");
                    case '7' -> {
                        backlog.drawn().edit("\0337");
                        savedPen = pen;
                    }
                    case '8' -> {
                        backlog.drawn().restore("\0338");
                        pen(savedPen);
                    }
                    case 'c' -> reset();
                    default -> {}
                }
            }
        }

        @Override
        public void sequence(Sequence sequence) {
            char command = sequence.command();
            if (sequence.marker() == 0) {
                perform(sequence);
            } else if (sequence.marker() == '?' && (command == 'h' || command == 'l')) {
                IntStream.range(0, sequence.count()).forEach(i -> setPrivateMode(sequence.get(i), command == 'h'));
            } else if (sequence.marker() == '>' && command == 'c') {
                answers.accept("\033[>0;0;0c");
            }
        }

        @Override
        public void operatingSystemCommand(String text) {
            if (text.startsWith("2;")) {
                title = text.substring(2);
            } else if (text.equals("10;?") || text.equals("11;?")) {
                // People with any theme may attach, so these only say "light on dark".
                answers.accept(
                        "\033]" + (text.equals("10;?") ? "10;rgb:ffff/ffff/ffff" : "11;rgb:0000/0000/0000") + "\033\\");
            }
        }
    }
}
