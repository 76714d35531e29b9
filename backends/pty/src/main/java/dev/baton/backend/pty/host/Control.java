package dev.baton.backend.pty.host;

import dev.baton.backend.pty.host.Wire.Message;
import dev.baton.backend.pty.host.Wire.Word;
import dev.baton.contract.PaneState;
import dev.baton.contract.Screen;
import dev.baton.contract.Turn;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Answers the daemon, and calls it when a person has moved the turn. */
final class Control {
    /** A look at the screen counts on earlier input having reached the program. */
    private static final Duration DELIVERY = Duration.ofMillis(20);

    private final List<String> wakeCommand;
    private final Set<OutputStream> daemons = ConcurrentHashMap.newKeySet();

    Control(List<String> wakeCommand) {
        this.wakeCommand = wakeCommand;
    }

    /** Returns true if the daemon closed the terminal, and false if it went away. */
    boolean serve(Session session, DataInputStream in, OutputStream out) {
        daemons.add(out);
        try {
            send(out, Message.of(Word.OK, session.leader(), session.device()));
            while (true) {
                Message request = Wire.receive(in);
                Message reply = answer(session, request);
                send(out, reply);
                if (request.word() == Word.CLOSE && reply.word() == Word.OK) {
                    return true;
                }
            }
        } catch (IOException | InterruptedException _) {
            daemons.remove(out);
            call(session.turn());
            return false;
        }
    }

    /** A hand-back needs a daemon to finish it, so it starts one if need be. */
    void call(Turn turn) {
        try {
            for (OutputStream daemon : daemons) {
                send(daemon, Message.of(Word.CHANGED));
            }
            if (daemons.isEmpty() && (turn == Turn.RETURNING || turn == Turn.SUBMITTED)) {
                new ProcessBuilder(wakeCommand)
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .getOutputStream()
                        .close();
            }
        } catch (IOException _) {
            // A daemon that has just died is called for again as its connection ends. The next one reads the turn
            // anyway.
        }
    }

    private static Message answer(Session session, Message request) throws InterruptedException {
        return switch (request.word()) {
            case STATE -> {
                PaneState state = session.state();
                yield Message.of(Word.OK, state.turn(), state.recording(), state.draft(), state.share());
            }
            case WRITE ->
                during(
                        session,
                        request,
                        () -> Message.of(
                                session.write(request.from(1).stream()
                                                .map(Wire::decode)
                                                .toList())
                                        ? Word.OK
                                        : Word.FULL));
            case SCREEN -> {
                session.keyboard().awaitDelivery(DELIVERY);
                yield during(session, request, () -> {
                    Screen screen = session.emulator().picture().screen(request.flag(1));
                    return Message.of(
                            Word.OK,
                            screen.size().columns(),
                            screen.cursorX(),
                            screen.cursorY(),
                            screen.fullScreen(),
                            screen.rows());
                });
            }
            case PASS ->
                during(session, request, () -> {
                    session.pass(request.turn(1));
                    return Message.of(Word.OK);
                });
            case ANNOUNCE -> {
                session.announce(request.text(0), request.flag(1));
                yield Message.of(Word.OK);
            }
            case WIPE -> {
                session.wipe(request.turn(0), request.text(1));
                yield Message.of(Word.OK);
            }
            case CLOSE -> during(session, request, () -> Message.of(Word.OK));
            default -> Message.of(Word.REFUSED);
        };
    }

    private static Message during(Session session, Message request, Supplier<Message> action) {
        synchronized (session) {
            return session.turn() == request.turn(0) ? action.get() : Message.of(Word.REFUSED);
        }
    }

    private synchronized void send(OutputStream out, Message message) throws IOException {
        Wire.send(out, message);
    }
}
