package dev.baton.terminal;

import dev.baton.contract.Pane;
import dev.baton.contract.TerminalFiles;
import dev.baton.detect.Probe;
import dev.baton.detect.Prompt;
import dev.baton.events.Event;
import dev.baton.os.Proc;
import dev.baton.os.Tty;
import dev.baton.output.LogWatcher;
import dev.baton.output.Mark;
import dev.baton.output.Recording;
import dev.baton.output.TerminalOutput;
import dev.baton.shell.Dialect;
import dev.baton.shell.Run;
import dev.baton.shell.ShellFiles;
import dev.baton.shell.ShellSession;
import dev.baton.store.Bookmark;
import dev.baton.store.HandoffRow;
import dev.baton.store.KeyStore;
import dev.baton.store.Place;
import dev.baton.store.TerminalRow;
import dev.baton.store.TerminalStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One terminal's state, and the only place where it changes.
 *
 * <p>The truth lives outside the daemon: the turn in the backend, the shell's progress and the exit status in files.
 * This object caches it, and {@link #refresh()} catches up. An operation that checks and then acts holds this
 * object's monitor throughout; one that waits holds nothing, and sleeps on {@link #changes()}.
 */
final class Terminal {
    /** The variable by which the terminal's processes are known, even after they have left its session. */
    static final String TREE_VARIABLE = "BATON_TREE";

    private final TerminalRow row;
    private final Services services;
    private final TerminalFiles files;
    private final TerminalOutput output;
    private final Changes changes = new Changes();
    private final LogWatcher.Watch logWatch;
    private final Shells shells;
    private final AtomicBoolean identifying = new AtomicBoolean();
    private final AtomicLong syncs = new AtomicLong(System.currentTimeMillis());

    private volatile @Nullable Pane pane;
    private volatile Ownership ownership;
    private volatile Bookmark bookmark;
    private volatile LastInput lastInput = LastInput.NONE;
    private volatile @Nullable Integer exitCode;
    private volatile boolean lost;
    private volatile boolean closed;
    private long keylessRun;
    private String announcedPrompt = "";

    Terminal(TerminalStore.Stored stored, Services services) {
        this.row = stored.row();
        this.services = services;
        this.files = new TerminalFiles(services.home().terminal(row.id()), row.logLimit());
        this.output = new TerminalOutput(new Recording(files), row.nonce(), row.size(), ShellFiles.TRIGGER);
        this.logWatch = services.logs().watch(files.log(), changes::signal);
        this.shells = new Shells(
                Optional.ofNullable(row.shell()).flatMap(Dialect::named).orElse(null),
                files,
                output.recording(),
                services.clock());
        this.ownership = new Ownership(stored.handoff());
        this.bookmark = stored.bookmark();
    }

    TerminalRow row() {
        return row;
    }

    Services services() {
        return services;
    }

    TerminalFiles files() {
        return files;
    }

    TerminalOutput output() {
        return output;
    }

    Changes changes() {
        return changes;
    }

    LogWatcher.Watch logWatch() {
        return logWatch;
    }

    /** Use it only while holding this terminal's monitor. */
    Shells shells() {
        return shells;
    }

    /** The one that runs go to. Use it only while holding this terminal's monitor. */
    Optional<ShellSession> shell() {
        return shells.innermost();
    }

    /** Set while identify talks to the foreground, which no other input may join. */
    AtomicBoolean identifying() {
        return identifying;
    }

    /** Empty once it is gone. It outlasts the terminal's process, whose last screen it shows. */
    Optional<Pane> pane() {
        return Optional.ofNullable(pane);
    }

    Optional<Probe> probe() {
        return pane().map(live -> new Probe(Proc.SYSTEM, new Tty(live.tty()), live.leader(), !row.isAdopted()));
    }

    Ownership ownership() {
        return ownership;
    }

    Bookmark bookmark() {
        return bookmark;
    }

    /** Whether a call to this address comes from the terminal's own scope, the only one that uses up its unread output. */
    boolean isOwnedBy(Address address) {
        return row.scope().equals(address.scope());
    }

    LastInput lastInput() {
        return lastInput;
    }

    @Nullable
    Integer exitCode() {
        return exitCode;
    }

    boolean isClosed() {
        return closed;
    }

    OptionalLong pid() {
        return number(files.pid());
    }

    /** Catches up with the files. Telling {@link State#WAITING} from running takes an {@link Inspection}. */
    synchronized State refresh() {
        if (!closed) {
            shells.refresh(this::runEnded);
        }
        if (exitCode == null && !closed && Files.exists(files.exit())) {
            number(files.exit()).ifPresent(status -> {
                exitCode = (int) status;
                // A command that ended the shell had no chance to empty its file.
                shell().ifPresent(ended -> ended.activeRun().ifPresent(ended::discard));
                publish(Event.Type.EXITED, exitCode, null);
            });
        }
        if (exitCode != null) {
            return State.EXITED;
        }
        if (lost || closed) {
            return State.LOST;
        }
        ShellSession shell = shell().orElse(null);
        if (shell == null || shell.isOccupied()) {
            return State.RUNNING;
        }
        return !shell.isDisturbed() || shells.isNested() || ownership.isHuman() || isAtPrompt()
                ? State.IDLE
                : State.RUNNING;
    }

    synchronized Optional<Run> activeRun() {
        return shell().flatMap(ShellSession::activeRun);
    }

    synchronized boolean isTypingToShell() {
        return shells.isTyping();
    }

    synchronized Optional<Run> lastRun() {
        return shell().flatMap(ShellSession::lastRun);
    }

    synchronized void attach(Pane opened) {
        pane = opened;
    }

    /** The pane went without Baton closing it. */
    synchronized void paneGone() {
        if (closed || lost) {
            return;
        }
        pane = null;
        lost = true;
        if (ownership.isHuman()) {
            output.recording().append(mark(Mark.Kind.GAP, 0));
            own(ownership.returned(null, services.clock().instant()));
        }
        if (refresh() == State.LOST) {
            shell().ifPresent(ended -> ended.activeRun().ifPresent(ended::discard));
            publish(Event.Type.LOST, null, null);
        }
        changes.signal();
    }

    synchronized void close() {
        closed = true;
        pane = null;
        logWatch.cancel();
        output.recording().close();
        changes.signal();
    }

    synchronized void own(Ownership next) {
        Ownership previous = ownership;
        if (next.equals(previous)) {
            return;
        }
        ownership = next;
        changes.signal();
        HandoffRow.State state = next.handoff() == null
                ? HandoffRow.State.RETURNED
                : next.handoff().state();
        if (!previous.is(state)) {
            publish(Event.Type.valueOf(state.name()), null, null);
        }
        services.store().save(row.id(), next.handoff());
    }

    synchronized void runStarted(Run run, boolean hasKey, long logEnd) {
        shell().orElseThrow().started(run);
        keylessRun = hasKey ? 0 : run.number();
        wrote(logEnd);
        publish(Event.Type.RUNNING, null, null);
    }

    void wrote(long logEnd) {
        wrote(new LastInput(List.of(), 0, false, false, logEnd, services.clock().instant()));
    }

    synchronized void wrote(LastInput input) {
        lastInput = input;
        changes.signal();
    }

    synchronized void prompted(Prompt prompt) {
        if (!announcedPrompt.equals(prompt.id())) {
            announcedPrompt = prompt.id();
            publish(Event.Type.WAITING, null, prompt.kind());
        }
    }

    /** Marks output as read. It is stored after the reply, so a crash repeats output rather than losing it. */
    synchronized void consume(Place upTo, long endedRun, Caller caller) {
        Place place = upTo.offset() > bookmark.unread().offset() ? upTo : bookmark.unread();
        bookmark = new Bookmark(place, endedRun > 0 ? endedRun : bookmark.reported());
        caller.afterReply(() -> services.store().save(row.id(), bookmark));
    }

    /** Sends a mark after all that has been written to the terminal, and returns its number if that was possible. */
    synchronized OptionalLong sendSync() {
        long number = syncs.incrementAndGet();
        String mark = mark(Mark.Kind.SYNC, number);
        return pane().filter(live -> live.insert(mark) || new Tty(live.tty()).print(mark))
                        .isPresent()
                ? OptionalLong.of(number)
                : OptionalLong.empty();
    }

    String mark(Mark.Kind kind, long number) {
        return new Mark(kind, number).encode(row.nonce());
    }

    void publish(Event.Type type, @Nullable Integer status, Prompt.@Nullable Kind kind) {
        services.events()
                .publish(new Event(services.clock().instant(), type, row.id(), row.name(), row.scope(), status, kind));
    }

    /** What is typed to a nested shell from here on stays out of the output, and off the screen that people watch. */
    void hideTyping() {
        print(mark(Mark.Kind.TYPING, 0) + "\033[?1049h");
    }

    /** Undoes {@link #hideTyping} where the shell has not. */
    void showTyping() {
        print("\033[?1049l" + mark(Mark.Kind.LINE, 0));
    }

    synchronized void forgetNestedShell() {
        shells.forgetInnermost(this::runEnded);
    }

    synchronized void forgetNestedShell(String token) {
        refresh();
        shells.forget(token, this::runEnded);
    }

    private void print(String text) {
        pane().ifPresent(live -> new Tty(live.tty()).print(text));
    }

    private boolean isAtPrompt() {
        return probe().flatMap(Probe::look)
                .filter(evidence -> evidence.showsReadyShell(pid().orElse(0)))
                .isPresent();
    }

    private void runEnded(Run run) {
        Run.Outcome outcome = run.outcome().orElse(null);
        if (outcome == null) {
            showTyping();
            if (run.interruption().equals(Optional.of(Run.Interruption.MISSED))) {
                services.keys().removeRun(row.id(), run.number());
            }
            changes.signal();
            return;
        }
        if (run.number() != keylessRun) {
            services.keys()
                    .runEnded(
                            row.id(),
                            run.number(),
                            new KeyStore.Ending(outcome.status(), outcome.directory(), outcome.duration()));
        }
        shells.own().ifPresent(own -> own.discard(run));
        publish(Event.Type.DONE, outcome.status(), null);
    }

    /** Empty until the whole line is there. */
    private static OptionalLong number(Path file) {
        try {
            String text = Files.readString(file);
            return text.endsWith("\n") ? OptionalLong.of(Long.parseLong(text.strip())) : OptionalLong.empty();
        } catch (IOException | NumberFormatException _) {
            return OptionalLong.empty();
        }
    }
}
