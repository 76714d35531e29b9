package dev.baton.terminal;

import dev.baton.contract.Input;
import dev.baton.contract.Pane;
import dev.baton.contract.PaneState;
import dev.baton.contract.Pause;
import dev.baton.contract.Screen;
import dev.baton.contract.Turn;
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
    /** What was asked for. */
    enum Manner {
        PRIVATE,
        /** The person lets the agent have things as they are. */
        SHARED,
        /** The agent withdraws a request that nobody has answered. */
        WITHDRAWN
    }

    static final String TYPING = "Someone is still typing in it";

    /** For what they entered last to be read, and a quick command to finish. */
    private static final Duration SETTLE = Duration.ofMillis(300);

    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private static final String PRIVATE_PROGRAM =
            "It stays private until its program ends, unless you share it (Ctrl-b s)";
    private static final String UNFINISHED = "Finish or cancel the unfinished input first, or share it (Ctrl-b s)";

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

    /** Returns why the person still has the terminal, if they do. */
    Optional<String> complete(@Nullable String note, Manner manner) {
        if (!state.recording()) {
            Optional<Evidence> evidence = settle();
            Optional<Screen> seen = pane.screen(turn, false);
            if (seen.isEmpty()) {
                return Optional.of(TYPING);
            }
            if (manner == Manner.PRIVATE
                    && terminal.row().isPersonsProgram()
                    && !terminal.refresh().hasEnded()) {
                return keep(PRIVATE_PROGRAM);
            }
            noteVisit();
            boolean atPrompt = evidence.filter(this::isShellPrompt).isPresent() && resetShell();
            if (!atPrompt && !dropDraft(evidence, seen.get()) && manner == Manner.PRIVATE) {
                return keep(UNFINISHED);
            }
            if (manner != Manner.SHARED) {
                wipe(atPrompt);
            }
            recordGap(
                    manner == Manner.SHARED
                            ? terminal.mark(Mark.Kind.GAP, 0)
                                    + seen.get().text().replace("\n", "\r\n")
                            : "",
                    seen.get().fullScreen());
            terminal.shell().ifPresent(shell -> {
                terminal.refresh();
                shell.forgetTypedLines();
                // A nested shell reports through the recording, so it may have become anything meanwhile.
                shell.typed(terminal.shells().isNested());
            });
        }
        return release(note) ? Optional.empty() : Optional.of(TYPING);
    }

    /**
     * The person pressed Enter after {@code handoff --secret}. It hands back only if they answered the prompt that
     * they were asked to: after a timeout their secret would go to something else, whose output is the agent's.
     */
    void submitSecret() {
        Evidence evidence = settle().filter(found -> found.reader() != Evidence.Reader.NONE && !isShellPrompt(found))
                .orElse(null);
        Screen screen = pane.screen(turn, false).orElse(null);
        String asked = terminal.ownership().secretAt().orElse(null);
        if (evidence == null || screen == null || asked == null || !SecretPrompt.awaitsEnter(asked, screen, evidence)) {
            hold();
            return;
        }
        if (SecretPrompt.showsAnswer(asked, screen)) {
            pane.wipe(turn, "");
        }
        noteVisit();
        recordGap("", screen.fullScreen());
        terminal.wrote(terminal.output().recording().end());
        release(null);
    }

    private Optional<String> keep(String why) {
        hold();
        pane.announce(why, false);
        return Optional.of(why);
    }

    private void hold() {
        pane.pass(turn, Turn.HELD);
        terminal.own(terminal.ownership().held(terminal.services().clock().instant()));
    }

    private boolean release(@Nullable String note) {
        boolean passed = pane.pass(turn, Turn.AGENT);
        if (passed) {
            terminal.own(terminal.ownership()
                    .returned(note, terminal.services().clock().instant()));
        }
        return passed;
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
                && !terminal.shells().isNested()
                && terminal.shell()
                        .filter(shell ->
                                !shell.dialect().editsLines() || !evidence.tty().canonical())
                        .isPresent()
                && terminal.activeRun().isEmpty()
                && evidence.showsReadyShell(terminal.pid().orElse(0));
    }

    /** Returns false if the prompt hook never answers, since they have replaced the shell with some other program. */
    private boolean resetShell() {
        ShellSession shell = terminal.shell().orElseThrow();
        List<String> filler = shell.dialect().historyFiller();
        boolean answered = enter(shell, shell.dialect().abandonLine(), 1)
                && (filler.isEmpty()
                        || enter(shell, List.of(new Input.Typed(String.join("\n", filler) + "\n")), filler.size()));
        settle();
        return answered;
    }

    /** Returns whether that many prompts followed. */
    private boolean enter(ShellSession shell, List<Input> keys, int prompts) {
        long expected = shell.status().lines() + prompts;
        shell.typed(true);
        pane.write(turn, keys);
        return Pause.until(
                PATIENCE, () -> terminal.refresh().hasEnded() || shell.status().lines() >= expected);
    }

    /** Returns false if the program still holds some of it. */
    private boolean dropDraft(Optional<Evidence> evidence, Screen screen) {
        new Tty(pane.tty()).discardInput();
        Optional<String> keys = evidence.flatMap(found -> Drafts.keysToDrop(screen, found, state.draft()));
        if (keys.isEmpty()) {
            return true;
        }
        pane.write(turn, List.of(new Input.Typed(keys.get())));
        Pause.until(SETTLE, () -> !pane.screen(turn, false).equals(Optional.of(screen)));
        return settle().flatMap(after -> pane.screen(turn, false).filter(now -> Drafts.awaitsMore(now, after)))
                .isEmpty();
    }

    /** Leaves a prompt on the empty screen where there is one that tells nothing. */
    private void wipe(boolean atPrompt) {
        String line = pane.screen(turn, false).map(Question::lineAtCursor).orElse("");
        pane.wipe(turn, !atPrompt && Question.isBarePrompt(line) ? line : "");
        if (atPrompt) {
            pane.write(turn, terminal.shell().orElseThrow().dialect().redraw());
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
