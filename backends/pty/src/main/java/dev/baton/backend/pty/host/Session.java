package dev.baton.backend.pty.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcess;
import com.pty4j.WinSize;
import dev.baton.backend.pty.screen.Emulator;
import dev.baton.contract.Input;
import dev.baton.contract.LogWriter;
import dev.baton.contract.PaneState;
import dev.baton.contract.Screen;
import dev.baton.contract.Size;
import dev.baton.contract.Turn;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The terminal that a host holds: its program, screen, log and turn.
 *
 * <p>This object's monitor makes checking the turn and writing one step. Waiters on it are woken by every change.
 */
final class Session {
    private static final int READ_BYTES = 16 * 1024;
    private static final Duration SYNC_LIMIT = Duration.ofSeconds(2);
    private static final Duration REDRAWN_AFTER = Duration.ofMillis(20);
    private static final Duration REDRAW_LIMIT = Duration.ofMillis(300);

    private final Charter charter;
    private final PtyProcess process;
    private final Path device;
    private final Consumer<Turn> turned;
    private final Keyboard keyboard;
    private final Emulator emulator;
    private final LogWriter log;

    private Size size;
    private Turn turn;
    private boolean recording;
    private boolean draft;
    private boolean share;
    private boolean secret;
    private String reason = "";
    private long announcements;
    private long version;

    /** {@code turned} is run, without the monitor, when a person has moved the turn. */
    Session(Charter charter, Platform platform, Consumer<Turn> turned) throws IOException {
        this.charter = charter;
        this.process = platform.start(charter);
        this.device = platform.device(process);
        this.turned = turned;
        this.keyboard = new Keyboard(process.getOutputStream());
        this.emulator = new Emulator(charter.size(), answer -> keyboard.offer(answer.getBytes(UTF_8)));
        this.log = new LogWriter(charter.files());
        this.size = charter.size();
        this.turn = charter.forPerson() ? Turn.REQUESTED : Turn.AGENT;
        this.recording = !charter.forPerson();
    }

    /** Returns when the terminal's first process has ended and all its output is read. */
    void pump() throws IOException {
        byte[] bytes = new byte[READ_BYTES];
        InputStream output = process.getInputStream();
        Heap heap = new Heap();
        Flood flood = new Flood();
        for (int count = output.read(bytes); count >= 0; count = output.read(bytes)) {
            synchronized (this) {
                if (recording) {
                    log.append(bytes, count);
                }
                emulator.feed(bytes, count);
                changed();
            }
            heap.trim();
            flood.pace(count);
        }
    }

    long leader() {
        return process.pid();
    }

    Path device() {
        return device;
    }

    Keyboard keyboard() {
        return keyboard;
    }

    /** Use it only while holding the monitor. */
    Emulator emulator() {
        return emulator;
    }

    synchronized PaneState state() {
        return new PaneState(turn, recording, draft, share);
    }

    synchronized Turn turn() {
        return turn;
    }

    synchronized StatusLine status() {
        return new StatusLine(charter.title(), turn, secret, reason);
    }

    synchronized long bells() {
        return announcements + emulator.bells();
    }

    synchronized long version() {
        return version;
    }

    synchronized void changed() {
        version++;
        notifyAll();
    }

    /** Returns false if the program has no room for it. */
    synchronized boolean write(List<Input> inputs) {
        StringBuilder text = new StringBuilder();
        for (Input input : inputs) {
            text.append(
                    switch (input) {
                        case Input.Typed typed -> typed.text();
                        case Input.Pasted pasted ->
                            emulator.isSet(Emulator.Mode.BRACKETED_PASTE)
                                    ? Keys.PASTE_START + pasted.text() + Keys.PASTE_END
                                    : pasted.text();
                        case Input.CursorKey key -> key.sequence(emulator.isSet(Emulator.Mode.APPLICATION_CURSOR));
                    });
        }
        return keyboard.offer(text.toString().getBytes(UTF_8));
    }

    synchronized void pass(Turn to) {
        if (turn == Turn.SUBMITTED) {
            keyboard.offer(new byte[] {'\r'});
        }
        turn = to;
        if (to == Turn.HELD) {
            stopRecording();
        } else if (to == Turn.AGENT) {
            recording = true;
            draft = false;
            reason = "";
            resize(charter.size());
        }
        if (to == Turn.HELD || to == Turn.AGENT) {
            secret = false;
            share = false;
        }
        changed();
    }

    synchronized void announce(String why, boolean forSecret) {
        reason = why;
        secret = forSecret;
        announcements++;
        changed();
    }

    /** As {@link Pane#wipe}. */
    void wipe(Turn during, String prompt) throws InterruptedException {
        synchronized (this) {
            if (turn == during && resize(charter.size())) {
                awaitRedraw();
            }
        }
        // The title tells when all that the program wrote before has been read.
        String title = Long.toHexString(System.nanoTime());
        Thread.ofPlatform().daemon().start(() -> Screen.print(device, Screen.titling(title)));
        synchronized (this) {
            awaitCondition(SYNC_LIMIT, () -> emulator.title().equals(title));
            if (turn == during) {
                byte[] wiping = emulator.picture().screen(true).wiping(prompt).getBytes(UTF_8);
                emulator.feed(wiping, wiping.length);
                changed();
            }
        }
    }

    /** A person's key takes over, and then arrives. {@code window} is the room that they have for the terminal. */
    void type(byte[] key, boolean isEnter, Size window) {
        Turn before;
        Turn after;
        synchronized (this) {
            before = turn;
            if (before == Turn.SUBMITTED) {
                pass(Turn.HELD);
            }
            after = isEnter && secret ? Turn.SUBMITTED : Turn.HELD;
            stopRecording();
            turn = after;
            draft = !isEnter;
            fit(window);
            if (after == Turn.HELD) {
                keyboard.offer(key);
            }
            changed();
        }
        if (after != before) {
            turned.accept(after);
        }
    }

    void handBack(boolean sharing) {
        synchronized (this) {
            if (turn == Turn.AGENT || turn == Turn.SUBMITTED) {
                return;
            }
            turn = Turn.RETURNING;
            share = sharing;
            changed();
        }
        turned.accept(Turn.RETURNING);
    }

    /** The terminal follows a person's window during their turn. A secret's prompt has to stay as it was. */
    synchronized void fit(Size window) {
        if (turn == Turn.HELD && !secret) {
            resize(window);
        }
        changed();
    }

    private boolean resize(Size wanted) {
        if (wanted.equals(size)) {
            return false;
        }
        size = wanted;
        emulator.resize(wanted);
        process.setWinSize(new WinSize(wanted.columns(), wanted.rows()));
        return true;
    }

    private void stopRecording() {
        recording = false;
        log.close();
    }

    /** What a program draws for a new size can be from the person's turn. */
    private void awaitRedraw() throws InterruptedException {
        long deadline = System.nanoTime() + REDRAW_LIMIT.toNanos();
        boolean drawing = true;
        while (drawing && deadline - System.nanoTime() > 0) {
            long seen = version;
            drawing = awaitCondition(REDRAWN_AFTER, () -> version != seen);
        }
    }

    synchronized boolean awaitCondition(Duration limit, BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!condition.getAsBoolean()) {
            if (deadline - System.nanoTime() <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return true;
    }
}
