package dev.baton.os;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;

/** The program's side of a terminal, opened briefly to look at it. Nothing here blocks or consumes input. */
public record Tty(Path device) {
    /** The longest line that a reader in canonical mode receives whole, without its line end. */
    public static final int LONGEST_LINE = Libc.LINUX ? 4095 : 1023;

    /** O_RDWR, O_NOCTTY and O_NONBLOCK. */
    private static final int OPEN_FLAGS = Libc.LINUX ? 0x902 : 0x20006;

    private static final int TERMIOS_BYTES = 128;
    private static final int LOCAL_FLAGS_OFFSET = Libc.LINUX ? 12 : 24;
    private static final int OUTPUT_FLAGS_OFFSET = Libc.LINUX ? 4 : 8;
    private static final int OPOST = 0x1;
    private static final int ECHO = 0x8;
    private static final int ICANON = Libc.LINUX ? 0x2 : 0x100;
    private static final int TCIFLUSH = Libc.LINUX ? 0 : 1;
    private static final int POLLIN = 1;

    /**
     * A look at the line discipline.
     *
     * @param relaying whether output passes unprocessed, as ssh and its like set it and line editors do not
     * @param unread whether input is ready that no program has read
     * @param blockedRead whether some thread sits in {@code read} on it; known on Linux only, but for any user's thread
     */
    public record State(boolean echo, boolean canonical, boolean relaying, boolean unread, boolean blockedRead) {}

    /** Empty if the terminal is gone. */
    public Optional<State> state() {
        return opened((descriptor, arena) -> {
            // Polling also waits for input that the kernel has accepted but not yet queued.
            boolean unread = Libc.poll(arena.allocateFrom(JAVA_INT, descriptor, POLLIN), 1, 0) > 0;
            MemorySegment termios = arena.allocate(TERMIOS_BYTES, Long.BYTES);
            Libc.tcgetattr(descriptor, termios);
            int flags = termios.get(JAVA_INT, LOCAL_FLAGS_OFFSET);
            // A blocked reader holds a lock, which makes even an empty non-blocking read fail.
            boolean blockedRead = Libc.LINUX && Libc.read(descriptor, termios, 0) < 0;
            return new State(
                    (flags & ECHO) != 0,
                    (flags & ICANON) != 0,
                    (termios.get(JAVA_INT, OUTPUT_FLAGS_OFFSET) & OPOST) == 0,
                    unread,
                    blockedRead);
        });
    }

    /** Writes as a program would. Fails while output is stopped or another writer is blocked. */
    public boolean print(String text) {
        return opened((descriptor, arena) -> {
                    MemorySegment bytes = arena.allocateFrom(text);
                    return Libc.write(descriptor, bytes.asSlice(0, bytes.byteSize() - 1)) == bytes.byteSize() - 1;
                })
                .orElse(false);
    }

    /** Drops what was typed and not read, a half-typed line included. */
    public void discardInput() {
        opened((descriptor, _) -> Libc.tcflush(descriptor, TCIFLUSH));
    }

    private <T> Optional<T> opened(BiFunction<Integer, Arena, T> use) {
        try (Arena arena = Arena.ofConfined()) {
            int descriptor = Libc.open(arena.allocateFrom(device.toString()), OPEN_FLAGS);
            if (descriptor < 0) {
                return Optional.empty();
            }
            try {
                return Optional.of(use.apply(descriptor, arena));
            } finally {
                Libc.close(descriptor);
            }
        }
    }
}
