package dev.baton.terminal;

import dev.baton.contract.Input;
import dev.baton.contract.Pane;
import dev.baton.contract.PaneState;
import dev.baton.contract.Pause;
import dev.baton.contract.Screen;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.contract.WriteOutcome;
import dev.baton.detect.Evidence;
import dev.baton.detect.Probe;
import dev.baton.detect.Question;
import dev.baton.os.Tty;
import dev.baton.output.Mark;
import dev.baton.shell.ShellSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives a terminal back to the agent with nothing of the person's turn left in it.
 *
 * <p>The recording stays off until their half-typed text, their history and their screen are gone. Every step is
 * conditional on the turn, so a person who types again in the meantime simply keeps the terminal.
 */
final class Handback {
    /** For what they entered last to be read, and a quick command to finish. */
    private static final Duration SETTLE = Duration.ofMillis(300);

    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final List<Input> INTERRUPT = List.of(new Input.Typed("\003"));
    private static final List<Input> CLEAR_LINE = List.of(new Input.Typed("\005\025"));
    private static final List<Input> REDRAW = List.of(new Input.Typed("\014"));
    private static final List<Input> ENTER = List.of(new Input.Typed("\r"));

    private final Terminal terminal;
    private final Pane pane;
    private final PaneState state;
    private final Turn turn;

    /** The caller holds the terminal's monitor. */
    Handback(Terminal terminal, Pane pane, PaneState state) {
        this.terminal = terminal;
        this.pane = pane;
        this.state = state;
        this.turn = state.turn();
    }

    /** What stays the same on a prompt's line while a secret is typed there, masked or not. */
    static String promptDigest(Screen screen) {
        return Tokens.digest(screen.cursorRow().replaceAll("[*•●\\s]+$", ""), 8);
    }

    /** Returns whether the agent has the terminal. */
    boolean complete(@Nullable String note, boolean share) {
        if (!state.recording()) {
            Optional<Evidence> evidence = settle();
            Optional<Screen> seen = pane.screen(turn, false);
            if (seen.isEmpty()) {
                return false;
            }
            noteVisit();
            boolean atPrompt = evidence.filter(this::isShellPrompt).isPresent();
            if (atPrompt) {
                resetShell();
            } else {
                evidence.ifPresent(found -> discardDraft(found, seen.get()));
            }
            if (!share) {
                wipe(atPrompt);
            }
            boolean fullScreen = seen.get().fullScreen();
            recordGap(
                    share ? terminal.mark(Mark.Kind.GAP, 0) + seen.get().text().replace("\n", "\r\n") : "", fullScreen);
            terminal.shell().ifPresent(shell -> {
                terminal.refresh();
                shell.forgetTypedLines();
                shell.typed(false);
            });
        }
        return release(note);
    }

    /**
     * The person pressed Enter after {@code handoff --secret}. It hands back only if they answered the prompt that
     * they were asked to: after a timeout their secret would be a shell command, and its error the agent's output.
     */
    void submitSecret() {
        Optional<Evidence> evidence =
                settle().filter(found -> found.reader() != Evidence.Reader.NONE && !isShellPrompt(found));
        Optional<String> asked = terminal.ownership().secretAt();
        boolean nothingShown = pane.screen(turn, false)
                .map(Handback::promptDigest)
                .filter(shown -> asked.equals(Optional.of(shown)))
                .isPresent();
        // The kernel's echo can be wiped for good, but a line editor may show the answer again after Enter.
        if (asked.isPresent()
                && evidence.filter(found -> nothingShown || found.tty().canonical())
                        .isPresent()) {
            if (!nothingShown) {
                pane.wipe(turn, "");
            }
            noteVisit();
            recordGap("", pane.screen(turn, false).filter(Screen::fullScreen).isPresent());
            if (pane.pass(turn, Turn.AGENT)) {
                long logEnd = terminal.output().recording().end();
                if (pane.write(Turn.AGENT, ENTER) instanceof WriteOutcome.Refused) {
                    pane.write(Turn.HELD, ENTER);
                }
                terminal.wrote(logEnd);
                returned(null);
                return;
            }
        }
        pane.pass(turn, Turn.HELD);
        terminal.own(terminal.ownership().held(terminal.services().clock().instant()));
        pane.write(Turn.HELD, ENTER);
    }

    private boolean release(@Nullable String note) {
        boolean passed = pane.pass(turn, Turn.AGENT);
        if (passed) {
            returned(note);
        }
        return passed;
    }

    private void returned(@Nullable String note) {
        terminal.own(
                terminal.ownership().returned(note, terminal.services().clock().instant()));
    }

    /** Waits briefly for something to be blocked on the terminal across a round trip to the backend. */
    private Optional<Evidence> settle() {
        Probe probe = terminal.probe().orElseThrow();
        Pause.until(
                SETTLE,
                () -> terminal.refresh().hasEnded()
                        || probe.look()
                                .filter(first -> first.reader() != Evidence.Reader.NONE
                                        && pane.state().isPresent())
                                .flatMap(first -> probe.look()
                                        .filter(second -> second.activity().equals(first.activity())))
                                .isPresent());
        return probe.look();
    }

    private boolean isShellPrompt(Evidence evidence) {
        return terminal.refresh() != State.EXITED
                && terminal.row().shell()
                && terminal.activeRun().isEmpty()
                && !evidence.tty().canonical()
                && evidence.showsReadyShell(terminal.pid().orElse(0));
    }

    /** Ctrl-C drops a half-typed or unfinished command in any editing mode, and the prompt hook then cleans up. */
    private void resetShell() {
        ShellSession shell = terminal.shell().orElseThrow();
        long lines = shell.status().lines();
        // If the hook never answers, they have replaced the shell with some other program.
        shell.typed(true);
        pane.write(turn, INTERRUPT);
        Pause.until(
                PATIENCE, () -> terminal.refresh().hasEnded() || shell.status().lines() > lines);
        settle();
    }

    private void discardDraft(Evidence evidence, Screen screen) {
        new Tty(pane.tty()).discardInput();
        if (state.draft()
                && !evidence.tty().canonical()
                && !screen.fullScreen()
                && !Question.isBarePrompt(Question.lineAtCursor(screen))) {
            pane.write(turn, CLEAR_LINE);
            settle();
        }
    }

    /** Leaves a prompt on the empty screen where there is one that tells nothing. */
    private void wipe(boolean atPrompt) {
        String line = pane.screen(turn, false).map(Question::lineAtCursor).orElse("");
        pane.wipe(turn, !atPrompt && Question.isBarePrompt(line) ? line : "");
        if (atPrompt) {
            pane.write(turn, REDRAW);
            settle();
        }
    }

    private void noteVisit() {
        try {
            Files.writeString(terminal.files().visited(), "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void recordGap(String shared, boolean fullScreen) {
        Pause.until(PATIENCE, () -> Files.notExists(terminal.files().recording()));
        terminal.output().recording().append(shared + terminal.mark(Mark.Kind.GAP, fullScreen ? 1 : 0));
    }
}
