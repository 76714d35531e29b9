package dev.baton.backend.pty.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.backend.pty.screen.Emulator;
import dev.baton.backend.pty.screen.Emulator.Mode;
import dev.baton.backend.pty.screen.Picture;
import dev.baton.contract.Size;
import dev.baton.contract.Turn;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps one person's terminal showing the session, with a status line below it. The session's monitor guards it.
 *
 * <p>No byte of the program's is passed on, so its queries never reach that terminal and their answers never come back
 * as typing. The mouse is always reported, since a terminal or Zellij would otherwise send the wheel as arrow keys.
 */
final class Painter implements AutoCloseable {
    private static final String ENTER = "\033[?1049h\033[?7l\033[?2004h\033[?1006h";
    /** Undoes {@link #ENTER}, and every mode that a frame can set. */
    static final String LEAVE =
            "\030\033[0m\033[?1l\033[?1003l\033[?1002l\033[?1000l\033[?1006l\033[?2004l\033[?7h\033[?25h\033[?1049l";

    private static final Duration TYPING_FRAME = Duration.ofMillis(2);
    private static final Duration WATCHING_FRAME = Duration.ofMillis(40);
    /** A pause is at least this many times as long as its frame took, which keeps a flood cheap. */
    private static final int REST = 20;

    private final Session session;
    private final Viewer.Kind kind;
    private final OutputStream screen;

    private int columns;
    private int rows;
    private boolean scrolling;
    private int scrolledRows;
    private boolean closed;
    private List<String> shown = List.of();
    private String shownModes = "";
    private long bells;

    Painter(Session session, Viewer.Kind kind, OutputStream screen) {
        this.session = session;
        this.kind = kind;
        this.screen = screen;
        this.bells = session.bells();
        Thread.ofPlatform().daemon().start(this::paint);
    }

    /** The size that the terminal would need to fill their window. */
    Size room() {
        synchronized (session) {
            return columns == 0
                    ? Size.DEFAULT
                    : Size.nearest(columns, rows - session.status().height());
        }
    }

    void resize(int newColumns, int newRows) {
        update(() -> {
            columns = newColumns;
            rows = newRows;
            shown = List.of();
        });
    }

    boolean isScrolling() {
        synchronized (session) {
            return scrolling;
        }
    }

    /** Back into the history. Coming down to its end stops the scrolling. */
    void scroll(int up) {
        update(() -> {
            scrolledRows = Math.max(0, scrolledRows + up);
            scrolling = up >= 0 || scrolledRows > 0;
        });
    }

    void stopScrolling() {
        update(() -> {
            scrolling = false;
            scrolledRows = 0;
        });
    }

    @Override
    public void close() {
        update(() -> closed = true);
    }

    private void update(Runnable change) {
        synchronized (session) {
            change.run();
            session.changed();
        }
    }

    private void paint() {
        try {
            screen.write((ENTER + (kind == Viewer.Kind.WINDOW ? "\033[18t" : "")).getBytes(UTF_8));
            for (long painted = -1; ; ) {
                long seen = painted;
                String frame;
                long start;
                synchronized (session) {
                    session.awaitCondition(
                            Duration.ofDays(365), () -> closed || (columns > 0 && session.version() != seen));
                    if (closed) {
                        return;
                    }
                    start = System.nanoTime();
                    painted = session.version();
                    frame = frame();
                }
                long took = System.nanoTime() - start;
                screen.write(frame.getBytes(UTF_8));
                boolean watching = session.turn() == Turn.AGENT;
                LockSupport.parkNanos(
                        watching
                                ? Math.clamp(took * REST, WATCHING_FRAME.toNanos(), 10 * WATCHING_FRAME.toNanos())
                                : TYPING_FRAME.toNanos());
            }
        } catch (IOException | InterruptedException _) {
            // Their terminal has hung up.
        }
    }

    /** What changes their screen to the current one. A small window shows the part with the cursor. */
    private String frame() {
        Picture picture = session.emulator().picture();
        scrolledRows =
                Math.min(scrolledRows, picture.historyRows() + picture.size().rows());
        List<String> status = session.status()
                .rows(
                        columns,
                        kind == Viewer.Kind.WATCHER,
                        scrolling
                                ? "scrolling: q ends it"
                                : kind == Viewer.Kind.WINDOW ? "your own key detaches" : "Ctrl-b d detaches");
        int height = Math.max(0, rows - status.size());
        int top = Math.max(-picture.historyRows(), Math.max(0, picture.cursorY() + 1 - height) - scrolledRows);
        int left = picture.cursorX() < columns ? 0 : picture.size().columns() - columns;
        List<String> wanted = new ArrayList<>();
        for (int y = top; y < top + height; y++) {
            wanted.add(
                    y < picture.size().rows()
                            ? picture.row(
                                    y,
                                    Math.min(left, picture.cursorX()),
                                    Math.min(left, picture.cursorX()) + columns,
                                    true)
                            : "");
        }
        wanted.addAll(status);

        StringBuilder frame = new StringBuilder("\033[?25l").append(modeChanges());
        for (int y = 0; y < Math.min(rows, wanted.size()); y++) {
            if (y >= shown.size() || !shown.get(y).equals(wanted.get(y))) {
                frame.append("\033[").append(y + 1).append("H\033[K").append(wanted.get(y));
            }
        }
        shown = wanted;
        if (!scrolling && session.emulator().isSet(Mode.CURSOR_VISIBLE)) {
            frame.append("\033[")
                    .append(picture.cursorY() - top + 1)
                    .append(';')
                    .append(Math.max(0, picture.cursorX() - left) + 1)
                    .append("H\033[?25h");
        }
        frame.append(bells == session.bells() ? "" : "\007");
        bells = session.bells();
        return frame.toString();
    }

    private String modeChanges() {
        Emulator emulator = session.emulator();
        Mode mouse = session.turn() != Turn.HELD
                ? Mode.MOUSE_CLICKS
                : emulator.isSet(Mode.MOUSE_MOVES)
                        ? Mode.MOUSE_MOVES
                        : emulator.isSet(Mode.MOUSE_DRAGS) ? Mode.MOUSE_DRAGS : Mode.MOUSE_CLICKS;
        String modes = Mode.APPLICATION_CURSOR.sequence(emulator.isSet(Mode.APPLICATION_CURSOR)) + mouse.sequence(true);
        String changes = modes.equals(shownModes) ? "" : modes;
        shownModes = modes;
        return changes;
    }
}
