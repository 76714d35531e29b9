package dev.baton.backend.pty;

import dev.baton.backend.pty.host.Wire;
import dev.baton.backend.pty.host.Wire.Message;
import dev.baton.backend.pty.host.Wire.Word;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Input;
import dev.baton.contract.Pane;
import dev.baton.contract.PaneState;
import dev.baton.contract.Screen;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Turn;
import dev.baton.contract.Windows;
import dev.baton.contract.WriteOutcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A terminal that a host holds. The host checks the turn. */
final class HostedPane implements Pane {
    private final TerminalId id;
    private final HostRuntime runtime;
    private final HostLink link;
    private final Windows.Window window;
    private final Message greeting;
    private final Runnable sweep;

    /** {@code sweep} removes what an ended host leaves behind. */
    HostedPane(
            TerminalId id,
            HostRuntime runtime,
            HostLink link,
            Windows.Window window,
            Message greeting,
            Runnable sweep) {
        this.id = id;
        this.runtime = runtime;
        this.link = link;
        this.window = window;
        this.greeting = greeting;
        this.sweep = sweep;
    }

    @Override
    public long leader() {
        return greeting.number(0);
    }

    @Override
    public Path tty() {
        return Path.of(greeting.text(1));
    }

    @Override
    public Optional<PaneState> state() {
        Optional<Message> answer = ask(Word.STATE);
        if (answer.isEmpty()) {
            // Whoever learns that it is gone may delete the notes that the sweep goes by.
            sweep.run();
        }
        return answer.map(state -> new PaneState(state.turn(0), state.flag(1), state.flag(2), state.flag(3)));
    }

    @Override
    public WriteOutcome write(Turn during, List<Input> inputs) {
        if (link.hasEnded()) {
            return new WriteOutcome.Refused();
        }
        Optional<Word> answer;
        try {
            answer = link.request(Message.of(
                            Word.WRITE,
                            during,
                            inputs.stream().map(Wire::encode).toList()))
                    .map(Message::word);
        } catch (BatonException e) {
            return new WriteOutcome.Uncertain(e.getMessage());
        }
        if (answer.equals(Optional.of(Word.FULL))) {
            throw new BatonException(
                    ErrorCode.BUSY,
                    "the program has left megabytes of input unread, so nothing more was sent",
                    "Wait until it reads, or close the terminal.");
        }
        return answer.isEmpty()
                ? new WriteOutcome.Uncertain("its host process ended")
                : answer.get() == Word.OK ? new WriteOutcome.Written() : new WriteOutcome.Refused();
    }

    @Override
    public Optional<Screen> screen(Turn during, boolean ansi) {
        return ask(Word.SCREEN, during, ansi)
                .map(screen -> new Screen(
                        screen.from(4),
                        new Size(screen.number(0), screen.from(4).size()),
                        screen.number(1),
                        screen.number(2),
                        screen.flag(3)));
    }

    @Override
    public boolean pass(Turn from, Turn to) {
        return ask(Word.PASS, from, to).isPresent();
    }

    @Override
    public void announce(String reason, boolean secret) {
        ask(Word.ANNOUNCE, reason, secret);
    }

    @Override
    public void wipe(Turn during, String prompt) {
        ask(Word.WIPE, during, prompt);
    }

    @Override
    public List<String> attachCommand(boolean watchOnly) {
        List<String> direct = runtime.attachCommand(id, watchOnly);
        return watchOnly ? direct : window.attachCommand(direct);
    }

    @Override
    public List<String> limits() {
        return window.limits();
    }

    @Override
    public boolean close(Turn during) {
        boolean closed = ask(Word.CLOSE, during).isPresent();
        if (closed) {
            link.awaitEnd();
            sweep.run();
        }
        return closed;
    }

    /** Empty if the host is gone or it is another turn. */
    private Optional<Message> ask(Word word, Object... arguments) {
        return link.request(Message.of(word, arguments)).filter(reply -> reply.word() == Word.OK);
    }
}
