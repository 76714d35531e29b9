package dev.baton.backend.zellij;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.baton.contract.Adopter;
import dev.baton.contract.BatonException;
import dev.baton.contract.Input;
import dev.baton.contract.LogWriter;
import dev.baton.contract.Notes;
import dev.baton.contract.OneShot;
import dev.baton.contract.Pane;
import dev.baton.contract.PaneState;
import dev.baton.contract.Pause;
import dev.baton.contract.Processes;
import dev.baton.contract.Screen;
import dev.baton.contract.ShellWords;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.Turn;
import dev.baton.contract.WriteOutcome;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A user's Zellij pane, driven by actions that name its id.
 *
 * <p>No key of theirs moves the turn here, so the daemon keeps it, in a file. {@code subscribe} sends viewports only,
 * and so serves as the signal to dump the pane with its scrollback.
 */
final class AdoptedZellijPane implements Pane {
    /** A text travels as one argument. */
    private static final int LONGEST_TEXT = 100_000;

    private static final Map<Character, String> CURSOR_KEYS =
            Map.of('A', "Up", 'B', "Down", 'C', "Right", 'D', "Left", 'H', "Home", 'F', "End");

    private final ZellijSession session;
    private final PaneProcess process;
    private final String target;
    private final Path turnFile;
    private final Path subscriberFile;
    private final LogWriter log;
    private Turn turn;
    private List<String> recorded = List.of();
    private @Nullable Process subscription;

    AdoptedZellijPane(ZellijSession session, PaneProcess process, TerminalFiles files) {
        this.session = session;
        this.process = process;
        this.target = "--pane-id=terminal_" + process.pane();
        this.turnFile = files.folder().resolve("turn");
        this.subscriberFile = files.folder().resolve("zellij.subscriber");
        this.log = new LogWriter(files);
        this.turn = Notes.read(turnFile, words -> Turn.valueOf(words[0])).orElse(Turn.AGENT);
    }

    /** Records from now on. {@code ended} is run when the pane may be gone. */
    synchronized void watch(Runnable ended) {
        recorded = turn == Turn.AGENT ? history() : List.of();
        // A daemon that was killed leaves its own behind.
        Processes.noted(subscriberFile).ifPresent(ProcessHandle::destroy);
        try {
            ProcessBuilder builder = new ProcessBuilder(
                            session.command("--session=" + session.name(), "subscribe", target, "--format=json"))
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            builder.environment().putAll(session.variables());
            Process started = builder.start();
            subscription = started;
            Processes.note(subscriberFile, started.pid());
            Thread.ofPlatform().daemon().start(() -> follow(started, ended));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized void stopWatching() {
        Optional.ofNullable(subscription).ifPresent(Process::destroy);
        subscription = null;
        log.close();
    }

    @Override
    public long leader() {
        return process.pid();
    }

    @Override
    public Path tty() {
        return process.tty();
    }

    @Override
    public synchronized Optional<PaneState> state() {
        return process.isAlive()
                ? Optional.of(new PaneState(turn, turn == Turn.AGENT, false, false))
                : Optional.empty();
    }

    @Override
    public synchronized WriteOutcome write(Turn during, List<Input> inputs) {
        List<String[]> actions = inputs.stream()
                .filter(input -> !input.equals(new Input.Typed("")))
                .map(this::action)
                .toList();
        if (!isTurn(during)) {
            return new WriteOutcome.Refused();
        }
        try {
            return actions.stream()
                    .map(session::act)
                    .filter(OneShot::failed)
                    .findFirst()
                    .<WriteOutcome>map(failure -> new WriteOutcome.Uncertain(failure.complaint()))
                    .orElseGet(WriteOutcome.Written::new);
        } catch (BatonException e) {
            return new WriteOutcome.Uncertain(e.getMessage());
        }
    }

    @Override
    public synchronized Optional<Screen> screen(Turn during, boolean ansi) {
        return !isTurn(during)
                ? Optional.empty()
                : session.pane(pane -> pane.path("id").asInt() == process.pane())
                        .map(pane -> {
                            Size size = Size.nearest(
                                    pane.path("pane_content_columns").asInt(),
                                    pane.path("pane_content_rows").asInt());
                            List<String> rows = new ArrayList<>(
                                    ansi
                                            ? dump("--ansi")
                                            : dump().stream()
                                                    .flatMap(line -> wrapped(line, size.columns()))
                                                    .toList());
                            rows.addAll(Collections.nCopies(Math.max(0, size.rows() - rows.size()), ""));
                            return new Screen(
                                    rows,
                                    size,
                                    cursor(pane, 0, "x"),
                                    Math.min(cursor(pane, 1, "y"), rows.size() - 1),
                                    false);
                        });
    }

    @Override
    public synchronized boolean insert(String mark) {
        if (record()) {
            log.append(mark);
        }
        return true;
    }

    @Override
    public synchronized boolean pass(Turn from, Turn to) {
        if (!isTurn(from)) {
            return false;
        }
        record();
        log.close();
        Notes.write(turnFile, to);
        turn = to;
        recorded = to == Turn.AGENT ? history() : List.of();
        return true;
    }

    @Override
    public void announce(String reason, boolean secret) {
        Screen.print(tty(), "\007");
    }

    @Override
    public void wipe(Turn during, String prompt) {
        // The screen and its scrollback are the user's.
    }

    @Override
    public List<String> attachCommand(boolean watchOnly) {
        return watchOnly
                ? session.clientCommand("watch", session.name())
                : ShellWords.ifVariable(
                        ZellijSession.NAME,
                        session.name(),
                        session.command("action", "focus-pane-id", "terminal_" + process.pane()),
                        session.clientCommand("attach", session.name()));
    }

    @Override
    public List<String> limits() {
        return Adopter.limits(
                "output is read off the screen: tabs, redrawn lines, what overflows the scrollback and what comes while no daemon runs can be lost or repeated",
                "sent text shows briefly in the process list");
    }

    @Override
    public synchronized boolean close(Turn during) {
        if (turn == during) {
            stopWatching();
        }
        return turn == during;
    }

    private boolean isTurn(Turn wanted) {
        return turn == wanted && process.isAlive();
    }

    /** Zellij does not tell a full-screen program from a line editor, and typing one plain line suits both. */
    private String[] action(Input input) {
        return switch (input) {
            case Input.CursorKey(char letter) ->
                new String[] {"send-keys", target, requireNonNull(CURSOR_KEYS.get(letter))};
            case Input.Typed(String text) when text.equals("\0") -> new String[] {"write", target, "0"};
            case Input.Typed(String text) -> new String[] {"write-chars", target, "--", bounded(text)};
            case Input.Pasted(String text) ->
                new String[] {
                    text.chars().anyMatch(Character::isISOControl) ? "paste" : "write-chars",
                    target,
                    "--",
                    bounded(text)
                };
        };
    }

    private static String bounded(String text) {
        if (text.getBytes(UTF_8).length > LONGEST_TEXT) {
            throw BatonException.invalid(
                    "an adopted Zellij pane takes at most " + LONGEST_TEXT + " bytes at a time, so nothing was sent",
                    "Send it in parts.");
        }
        return text;
    }

    private void follow(Process updates, Runnable ended) {
        try (BufferedReader lines = updates.inputReader(UTF_8)) {
            for (String line = lines.readLine();
                    line != null && !line.contains("\"event\":\"pane_closed\"");
                    line = lines.readLine()) {
                if (!lines.ready()) {
                    record();
                }
            }
        } catch (IOException | BatonException _) {
            // The watching was stopped, or Zellij has.
        }
        if (isWatching()) {
            stopWatching();
            Pause.until(Duration.ofSeconds(1), () -> !process.isAlive());
        }
        ended.run();
    }

    private synchronized boolean isWatching() {
        return subscription != null;
    }

    /** Brings the log up to date, and returns whether it is being kept. */
    private synchronized boolean record() {
        if (!isTurn(Turn.AGENT)) {
            return false;
        }
        List<String> now = history();
        // An empty dump is as likely a failure as a cleared screen.
        if (!now.isEmpty()) {
            log.append(ScreenDiff.between(recorded, now));
            recorded = now;
        }
        return true;
    }

    private List<String> history() {
        return dump("--full");
    }

    /** Lines, not rows: Zellij joins those that wrapped. */
    private List<String> dump(String... options) {
        return session.act(Stream.concat(Stream.of("dump-screen", target), Arrays.stream(options))
                        .toArray(String[]::new))
                .out()
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    private static Stream<String> wrapped(String line, int columns) {
        return new org.jline.utils.AttributedString(line)
                .columnSplitLength(columns).stream().map(Object::toString);
    }

    /** Zellij counts from the pane's frame. */
    private static int cursor(JsonNode pane, int index, String axis) {
        return Math.max(
                0,
                pane.path("cursor_coordinates_in_pane").path(index).asInt(0)
                        - pane.path("pane_content_" + axis).asInt()
                        + pane.path("pane_" + axis).asInt());
    }
}
