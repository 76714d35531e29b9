package dev.baton.backend.tmux;

import dev.baton.backend.tmux.ControlClient.Disconnected;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Input;
import dev.baton.contract.Pane;
import dev.baton.contract.PaneState;
import dev.baton.contract.Pause;
import dev.baton.contract.Screen;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.contract.WriteOutcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pane of Baton's tmux server.
 *
 * <p>Pane ids start again with each server, and a bad target falls back to some other pane. So every command is the
 * branch of a condition on the terminal's id, and where it matters on the turn. tmux runs a condition and its branch
 * with no key handled in between.
 */
final class TmuxPane implements Pane {
    private static final String REFUSED = "refused";
    private static final String CLEAR = "\033[m\033[H\033[2J\033[3J";

    private final TmuxServer server;
    private final TerminalId id;
    private final String target;
    private final long leader;
    private final Path tty;
    private final Runnable forget;

    TmuxPane(TmuxServer server, TerminalId id, String pane, long leader, Path tty, Runnable forget) {
        this.server = server;
        this.id = id;
        this.target = " -t " + pane;
        this.leader = leader;
        this.tty = tty;
        this.forget = forget;
    }

    /** The command comes from an option, whose value tmux does not expand again. */
    static String startRecording(String target) {
        return "pipe-pane" + target + " 'exec #{@baton_recorder}'";
    }

    @Override
    public long leader() {
        return leader;
    }

    @Override
    public Path tty() {
        return tty;
    }

    @Override
    public Optional<PaneState> state() {
        return values("#{@baton_turn} #{pane_pipe} #{?@baton_draft,1,0} #{?@baton_share,1,0}")
                .map(values -> new PaneState(
                        TmuxSyntax.turn(values[0]),
                        values[1].equals("1"),
                        values[2].equals("1"),
                        values[3].equals("1")));
    }

    /** Buffers carry the bytes, since copy mode swallows {@code send-keys} but not a paste. */
    @Override
    public WriteOutcome write(Turn during, List<Input> inputs) {
        boolean plain = inputs.stream().allMatch(Input.Typed.class::isInstance);
        Optional<String[]> modes = plain ? Optional.empty() : values("#{keypad_cursor_flag} #{scroll_position}");
        boolean applicationCursor =
                modes.filter(values -> values[0].equals("1")).isPresent();
        String scrolledTo = modes.map(values -> values[1]).orElse("");

        Keystrokes keystrokes = new Keystrokes(server.program(), target);
        for (Input input : inputs) {
            switch (input) {
                case Input.Typed(String text) -> keystrokes.type(text);
                case Input.CursorKey key -> keystrokes.type(key.sequence(applicationCursor));
                case Input.Pasted(String text) -> keystrokes.paste(text, scrolledTo);
            }
        }
        Keystrokes.Commands commands = keystrokes.finish();
        try {
            Optional<Reply> reply =
                    server.send(commands.prepare() + guarded(during, commands.write(), commands.discard()));
            if (reply.isEmpty() || isRefusal(reply.get())) {
                return new WriteOutcome.Refused();
            }
            return reply.get().failed() ? new WriteOutcome.Uncertain(reply.get().error()) : new WriteOutcome.Written();
        } catch (Disconnected | BatonException e) {
            return new WriteOutcome.Uncertain(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public Optional<Screen> screen(Turn during, boolean ansi) {
        String facts = display("#{pane_width} #{pane_height} #{cursor_x} #{cursor_y} #{alternate_on}");
        return ask(during, facts + " ; capture-pane -p" + (ansi ? "e" : "") + target)
                .map(lines -> {
                    int[] n = Arrays.stream(lines.getFirst().split(" ", -1))
                            .mapToInt(Integer::parseInt)
                            .toArray();
                    return new Screen(lines.subList(1, lines.size()), new Size(n[0], n[1]), n[2], n[3], n[4] == 1);
                });
    }

    @Override
    public boolean pass(Turn from, Turn to) {
        String effects = switch (to) {
            case HELD -> " ; pipe-pane" + target + unset("secret") + unset("share");
            case AGENT ->
                " ; if-shell -F" + target + " '#{==:#{pane_pipe},0}' { " + startRecording(target) + " }"
                        + unset("secret") + unset("draft") + unset("share") + unset("reason")
                        + " ; set-option -u" + target + " status";
            default -> "";
        };
        return ask(from, set("turn", TmuxSyntax.name(to)) + effects).isPresent();
    }

    @Override
    public void announce(String reason, boolean secret) {
        String announcement = "set-option -pF" + target + " @baton_reason '#{@baton_announced}' ; "
                + set("secret", secret ? "1" : "0") + " ; set-option" + target + " status 2 ; list-clients" + target
                + " -F '#{client_tty}'";
        // The reason stays outside the braces, which tmux 3.2 parses twice.
        server.ask("set-option -g @baton_announced " + TmuxSyntax.label(reason) + " ; "
                        + guarded(null, announcement, ""))
                .filter(reply -> !reply.failed() && !isRefusal(reply))
                .ifPresent(reply -> reply.lines()
                        .forEach(client -> Thread.startVirtualThread(() -> print(Path.of(client), "\007"))));
    }

    @Override
    public void wipe(Turn during, String prompt) {
        screen(during, true).ifPresent(screen -> {
            // The title tells when tmux has read this far.
            String title = Tokens.random(8);
            String text =
                    screen.fullScreen() ? "\033[?1049l" + CLEAR + "\033[?1049h" + repainting(screen) : CLEAR + prompt;
            Thread.startVirtualThread(() -> print(tty, "\030\033\\" + text + "\033]2;" + title + "\007"));
            if (!Pause.until(
                    Duration.ofSeconds(2),
                    () -> values("#{==:#{pane_title}," + title + "}")
                            .map(shown -> shown[0].equals("1"))
                            .orElse(true))) {
                // Output is stopped (Ctrl-S), or the program keeps retitling: reset the screen from outside.
                ask(during, "send-keys -R" + target);
            }
            ask(during, "clear-history" + target);
        });
    }

    @Override
    public List<String> attachCommand(boolean watchOnly) {
        return server.clientCommand(List.of("attach-session", watchOnly ? "-Er" : "-E", "-t", "=" + id));
    }

    @Override
    public List<String> limits() {
        return server.program().hidesPastesFromBindings()
                ? List.of("a person's paste arrives without brackets on tmux 3.4 and 3.5")
                : List.of();
    }

    @Override
    public boolean close(Turn during) {
        boolean closed = ask(during, "kill-session" + target).isPresent();
        if (closed) {
            forget.run();
        }
        return closed;
    }

    private static String repainting(Screen screen) {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < screen.rows().size(); row++) {
            text.append("\033[")
                    .append(row + 1)
                    .append("H")
                    .append(screen.rows().get(row));
        }
        return text + "\033[m\033[" + (screen.cursorY() + 1) + ";" + (screen.cursorX() + 1) + "H";
    }

    private static void print(Path terminal, String text) {
        try {
            Files.writeString(terminal, text, StandardOpenOption.WRITE);
        } catch (IOException _) {
            // The terminal has just closed, so nobody is left to see it.
        }
    }

    private Optional<String[]> values(String format) {
        return ask(null, display(format)).map(lines -> lines.getFirst().split(" ", -1));
    }

    /** What the commands printed, or empty if the pane is gone or it is another turn. */
    private Optional<List<String>> ask(@Nullable Turn during, String commands) {
        return server.ask(guarded(during, commands, ""))
                .filter(reply -> !isRefusal(reply))
                .map(reply -> {
                    if (reply.failed()) {
                        throw new BatonException(
                                ErrorCode.BACKEND_UNAVAILABLE, "tmux failed: " + reply.error(), "Try again.");
                    }
                    return reply.lines();
                });
    }

    private String guarded(@Nullable Turn during, String commands, String otherwise) {
        String condition =
                during == null ? "#{@baton_id}," + id : "#{@baton_id}#{@baton_turn}," + id + TmuxSyntax.name(during);
        return "if-shell -F" + target + " '#{==:" + condition + "}' { " + commands + " } { " + otherwise
                + "display-message -p " + REFUSED + " }";
    }

    private static boolean isRefusal(Reply reply) {
        return reply.lines().equals(List.of(REFUSED));
    }

    private String display(String format) {
        return "display-message -p" + target + " '" + format + "'";
    }

    private String set(String option, String value) {
        return "set-option -p" + target + " @baton_" + option + " " + value;
    }

    private String unset(String option) {
        return " ; set-option -pu" + target + " @baton_" + option;
    }
}
