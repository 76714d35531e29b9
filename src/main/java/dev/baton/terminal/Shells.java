package dev.baton.terminal;

import static java.util.Objects.requireNonNull;

import dev.baton.contract.Notes;
import dev.baton.contract.TerminalFiles;
import dev.baton.output.Recording;
import dev.baton.shell.Dialect;
import dev.baton.shell.NestedShell;
import dev.baton.shell.Run;
import dev.baton.shell.ShellFiles;
import dev.baton.shell.ShellSession;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A terminal's shells: the one that Baton started, if any, and those identified inside it. Runs go to the innermost.
 *
 * <p>A nested shell lasts until the one around it reports a prompt. The terminal's monitor guards this.
 */
final class Shells {
    /** Nested shells' runs are numbered from here, apart from those of Baton's own. mksh counts in 32 bits. */
    private static final long FIRST_NESTED_RUN = 1L << 30;

    private static final int NOTED_WORDS = 5;
    private static final long STAYING = -1;
    private static final Pattern LEAVING = Pattern.compile("\\s*(?:\004|exit(?: +(?:\\d+|\\$\\?))?|logout)\\s*");

    /** {@code anchor} is how far the shell around it had got when it began. */
    private record Level(NestedShell shell, ShellSession session, long from, long anchor) {}

    private final @Nullable ShellSession own;
    private final List<Level> nested = new ArrayList<>();
    private final TerminalFiles files;
    private final Recording recording;
    private final InstantSource clock;
    private final Path note;
    private long lastNestedRun = FIRST_NESTED_RUN;

    /** How far the innermost shell had got when it was asked to end. Once it reports a prompt, it has not. */
    private long leavingAt = STAYING;

    private boolean vanished;

    Shells(@Nullable Dialect dialect, TerminalFiles files, Recording recording, InstantSource clock) {
        this.own = dialect == null ? null : new ShellSession(new ShellFiles(dialect, files.folder()), clock);
        this.recording = recording;
        this.clock = clock;
        this.files = files;
        this.note = files.folder().resolve("nested");
    }

    Optional<ShellSession> own() {
        return Optional.ofNullable(own);
    }

    Optional<ShellSession> innermost() {
        return nested.isEmpty() ? own() : Optional.of(nested.getLast().session());
    }

    boolean isNested() {
        return !nested.isEmpty();
    }

    /** Whether a nested shell ended unasked, so that a command might be meant for it. */
    boolean hasVanished() {
        return vanished;
    }

    /** Whether a command would be meant for a nested shell, and not for one that replaced an ended terminal. */
    boolean expectsNested() {
        return vanished || (isNested() && !isLeaving());
    }

    /** Whether a nested shell has been typed a command, and has not begun it. */
    boolean isTyping() {
        return isNested() && nested.getLast().session().isStarting();
    }

    /** Picks up where another daemon left off. */
    void recover() {
        own().ifPresent(ShellSession::recover);
        Notes.read(note, words -> words).ifPresent(words -> {
            lastNestedRun = Long.parseLong(words[0]);
            vanished = Boolean.parseBoolean(words[1]);
            leavingAt = Long.parseLong(words[2]);
            for (int i = 3; i < words.length; i += NOTED_WORDS) {
                long from = Long.parseLong(words[i + 2]);
                NestedShell shell = new NestedShell(words[i], Dialect.valueOf(words[i + 1]), files, recording, from);
                ShellSession session = new ShellSession(shell, clock);
                session.resume(Long.parseLong(words[i + 4]));
                nested.add(new Level(shell, session, from, Long.parseLong(words[i + 3])));
            }
        });
    }

    /** Reads what the shells have reported, and passes on each run that has newly ended. */
    void refresh(Consumer<Run> ended) {
        // Innermost first, so that a shell's last report counts before the end of the one around it.
        nested.reversed().forEach(level -> level.session().refresh().ifPresent(ended));
        own().flatMap(ShellSession::refresh).ifPresent(ended);
        for (int depth = 0; depth < nested.size(); depth++) {
            Optional<ShellSession> around = around(depth);
            boolean returned =
                    around.map(Shells::progress).orElse(0L) != nested.get(depth).anchor();
            if (returned || nested.get(depth).shell().isGone()) {
                vanished |= !isLeaving() || depth < nested.size() - 1;
                leave(depth, around.filter(_ -> returned), ended);
            }
        }
    }

    /** The number that the innermost shell's next run gets. */
    long nextRun() {
        return isNested() ? lastNestedRun + 1 : requireNonNull(own).status().started() + 1;
    }

    /** {@code line} is what the innermost shell got at its prompt, or empty if the input went to a program. */
    void typed(String line) {
        if (isNested()) {
            leavingAt =
                    LEAVING.matcher(line).matches() ? progress(nested.getLast().session()) : STAYING;
            lastNestedRun = Math.max(lastNestedRun, lastRun(nested.getLast()));
            save();
        }
    }

    /** Adds a shell that has reported for the first time. Its reports lie after {@code from}. */
    void enter(NestedShell shell, long from) {
        ShellSession session = new ShellSession(shell, clock);
        session.resume(0);
        nested.add(new Level(
                shell, session, from, innermost().map(Shells::progress).orElse(0L)));
        acknowledge();
    }

    boolean isInnermost(String token) {
        return isNested() && nested.getLast().shell().token().equals(token);
    }

    /** Forgets the nested shell with this token and those inside it, since it is about to get a new one. */
    void forget(String token, Consumer<Run> ended) {
        IntStream.range(0, nested.size())
                .filter(depth -> nested.get(depth).shell().token().equals(token))
                .findFirst()
                .ifPresent(depth -> leave(depth, Optional.empty(), ended));
    }

    /** Gives up on a nested shell that does not begin its command. */
    void forgetInnermost(Consumer<Run> ended) {
        vanished = true;
        leave(nested.size() - 1, Optional.empty(), ended);
    }

    /** The caller knows which shell is the innermost. */
    void acknowledge() {
        vanished = false;
        leavingAt = STAYING;
        save();
    }

    private void leave(int depth, Optional<ShellSession> around, Consumer<Run> ended) {
        while (nested.size() > depth) {
            Level level = nested.removeLast();
            level.session().cutOff(level.shell().isGone(), around).ifPresent(ended);
        }
        leavingAt = STAYING;
        save();
    }

    private boolean isLeaving() {
        return leavingAt == progress(nested.getLast().session());
    }

    private Optional<ShellSession> around(int depth) {
        return depth == 0 ? own() : Optional.of(nested.get(depth - 1).session());
    }

    /** Grows at each prompt. */
    private static long progress(ShellSession session) {
        return session.status().ended() + session.status().lines();
    }

    private static long lastRun(Level level) {
        return level.session().lastRun().map(Run::number).orElse(0L);
    }

    private void save() {
        List<Object> words = new ArrayList<>(List.of(lastNestedRun, vanished, leavingAt));
        nested.forEach(level -> words.addAll(
                List.of(level.shell().token(), level.shell().dialect(), level.from(), level.anchor(), lastRun(level))));
        Notes.write(note, words.toArray());
    }
}
