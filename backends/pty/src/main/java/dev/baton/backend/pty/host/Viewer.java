package dev.baton.backend.pty.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.baton.backend.pty.screen.Emulator.Mode;
import dev.baton.contract.Turn;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.UnaryOperator;

/** One person's keys and mouse. They do what keys.conf makes them do in tmux. */
final class Viewer {
    enum Kind {
        /** Baton's own client. */
        TYPIST,
        WATCHER,
        /** A multiplexer's pane, which is left with the multiplexer's keys. */
        WINDOW
    }

    private static final String PREFIX = "\002";
    private static final String HAND_BACK = "\035";
    private static final String PAGE_UP = "\033[5~";
    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;
    private static final int WHEEL_ROWS = 5;

    private final Session session;
    private final Kind kind;
    private final Painter painter;
    private boolean prefixed;
    private boolean detached;

    Viewer(Session session, Kind kind, OutputStream screen) {
        this.session = session;
        this.kind = kind;
        this.painter = new Painter(session, kind, screen);
    }

    /** Returns when they detach or their terminal goes. */
    void serve(InputStream keyboard, UnaryOperator<Keys.Event> correction) {
        Keys keys = new Keys();
        byte[] bytes = new byte[4096];
        try (painter) {
            for (int count; !detached && (count = keyboard.read(bytes)) >= 0; ) {
                keys.read(bytes, count).stream().map(correction).forEach(this::handle);
            }
        } catch (IOException _) {
            // Their terminal has hung up.
        }
    }

    private void handle(Keys.Event event) {
        switch (event) {
            case Keys.Resize(int columns, int rows) -> {
                painter.resize(columns, rows);
                if (kind != Kind.WATCHER) {
                    session.fit(painter.room());
                }
            }
            case Keys.Mouse mouse -> mouse(mouse);
            case Keys.Paste paste -> {
                boolean bracketed = isSet(Mode.BRACKETED_PASTE);
                type(
                        (bracketed && paste.first() ? Keys.PASTE_START : "")
                                + paste.bytes()
                                + (bracketed && paste.last() ? Keys.PASTE_END : ""),
                        false);
            }
            case Keys.Key(String key) -> key(key);
        }
    }

    private void key(String key) {
        if (prefixed) {
            prefixed = false;
            afterPrefix(key);
        } else if (key.equals(PREFIX)) {
            prefixed = true;
        } else if (key.equals(HAND_BACK)) {
            handBack(false);
        } else if (!painter.isScrolling() || !scroll(key)) {
            type(key, key.equals("\r"));
        }
    }

    private void afterPrefix(String key) {
        switch (key) {
            case "d" -> detached = kind != Kind.WINDOW;
            case "s" -> handBack(true);
            case "[" -> painter.scroll(0);
            case PAGE_UP -> scroll(key);
            case PREFIX, HAND_BACK -> type(key, false);
            default -> {}
        }
    }

    /** Returns whether it is a key that scrolls. */
    private boolean scroll(String key) {
        switch (key) {
            case "\033[A", "\033OA" -> painter.scroll(1);
            case "\033[B", "\033OB" -> painter.scroll(-1);
            case PAGE_UP -> painter.scroll(painter.room().rows());
            case "\033[6~" -> painter.scroll(-painter.room().rows());
            case "q", "\033" -> painter.stopScrolling();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The mouse reaches the program only during the person's turn. */
    private void mouse(Keys.Mouse mouse) {
        synchronized (session) {
            if (kind != Kind.WATCHER
                    && session.turn() == Turn.HELD
                    && (isSet(Mode.MOUSE_CLICKS) || isSet(Mode.MOUSE_DRAGS) || isSet(Mode.MOUSE_MOVES))) {
                String report = isSet(Mode.MOUSE_SGR)
                        ? "\033[<" + mouse.button() + ";" + mouse.x() + ";" + mouse.y() + (mouse.released() ? "m" : "M")
                        : "\033[M" + offset(mouse.released() ? 3 : mouse.button()) + offset(mouse.x())
                                + offset(mouse.y());
                session.keyboard().offer(report.getBytes(ISO_8859_1));
            } else if (mouse.button() == WHEEL_UP || mouse.button() == WHEEL_DOWN) {
                painter.scroll(mouse.button() == WHEEL_UP ? WHEEL_ROWS : -WHEEL_ROWS);
            }
        }
    }

    private static char offset(int value) {
        return (char) Math.min(0xff, ' ' + value);
    }

    private void type(String bytes, boolean isEnter) {
        if (kind != Kind.WATCHER) {
            painter.stopScrolling();
            session.type(bytes.getBytes(ISO_8859_1), isEnter, painter.room());
        }
    }

    private void handBack(boolean share) {
        if (kind != Kind.WATCHER) {
            painter.stopScrolling();
            session.handBack(share);
        }
    }

    private boolean isSet(Mode mode) {
        synchronized (session) {
            return session.emulator().isSet(mode);
        }
    }
}
