package dev.baton.detect;

import dev.baton.os.ProcessStat;
import dev.baton.os.Tty;
import java.util.List;
import java.util.Optional;

/**
 * One look at what the kernel knows about a terminal.
 *
 * @param foreground the processes that have the terminal; empty where there is no {@code /proc}
 * @param activity differs between two looks if the reader ran in between
 */
public record Evidence(Reader reader, Source source, Tty.State tty, List<ProcessStat> foreground, String activity) {
    /** How surely something waits for input. The less sure, the more the screen has to show. */
    public enum Reader {
        NONE,
        /** An event loop that a timer is about to wake. */
        TICKING,
        /** A reader beside other work, or one that can only be guessed at. */
        DOUBTFUL,
        /** An event loop with nothing to do: a REPL, but also a relay such as ssh. */
        SHARED,
        /** The program's main thread is blocked on the terminal alone. */
        SOLE
    }

    public enum Source {
        /** The call that the program is blocked in. */
        SYSCALL,
        /** The terminal's modes, and on Linux whether a read is blocked on it. */
        TTY,
        /** The look of the screen, and that it stays still. */
        SCREEN
    }

    /** The foreground process that waits on the terminal, or else the innermost. */
    public Optional<ProcessStat> actor() {
        return foreground.stream()
                .filter(process -> source == Source.SYSCALL && activity.startsWith(process.pid() + ":"))
                .findFirst()
                .or(() -> foreground.reversed().stream().findFirst());
    }

    public String program() {
        return actor().map(ProcessStat::name).orElse("");
    }

    /** Whether this process waits on the terminal: alone, or in its line editor beside helpers of its own. */
    public boolean showsReadyShell(long pid) {
        return reader != Reader.NONE
                && (foreground.isEmpty()
                        ? !tty.canonical()
                        : foreground.getFirst().pid() == pid
                                && (foreground.size() == 1 || (!tty.canonical() && activity.startsWith(pid + ":"))));
    }

    /** Line mode with no echo is how secrets are asked for. */
    public boolean hidesTyping() {
        return tty.canonical() && !tty.echo();
    }
}
