package dev.baton.backend.tmux;

import dev.baton.backend.tmux.ControlClient.Disconnected;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Input;
import dev.baton.contract.Pane;
import dev.baton.contract.PaneState;
import dev.baton.contract.Resources;
import dev.baton.contract.Screen;
import dev.baton.contract.ShellWords;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Turn;
import dev.baton.contract.WriteOutcome;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tmux pane that carries a terminal's id.
 *
 * <p>Pane ids start again with each server, and a bad target falls back to some other pane. So every command is the
 * branch of a condition on the terminal's id, and where it matters on the turn. tmux runs a condition and its branch
 * with no key handled in between.
 */
abstract sealed class TmuxPane implements Pane permits OwnTmuxPane, AdoptedTmuxPane {
    private static final String REFUSED = "refused";

    private final Commander server;
    private final TerminalId id;
    private final String target;
    private final long leader;
    private final Path tty;

    TmuxPane(Commander server, TerminalId id, String pane, long leader, Path tty) {
        this.server = server;
        this.id = id;
        this.target = " -t " + pane;
        this.leader = leader;
        this.tty = tty;
    }

    /** Sets the options that make a pane a terminal's. */
    static String marking(String target, TerminalId id, Turn turn, TerminalFiles files) {
        String recorder = ShellWords.join(List.of(
                "/bin/sh",
                Resources.install(TmuxPane.class, "record.sh", files.folder()).toString(),
                files.folder().toString(),
                Long.toString(files.segmentBytes()),
                Long.toString(files.logLimit())));
        String set = "set-option -p" + target + " @baton_";
        return set + "id " + id + " ; " + set + "turn " + TmuxSyntax.name(turn) + " ; " + set + "recorder "
                + TmuxSyntax.word(recorder);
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
                    return new Screen(lines.subList(1, lines.size()), Size.nearest(n[0], n[1]), n[2], n[3], n[4] == 1);
                });
    }

    String target() {
        return target;
    }

    String resumeRecording() {
        return "if-shell -F" + target + " '#{==:#{pane_pipe},0}' { " + startRecording(target) + " }";
    }

    Optional<String[]> values(String format) {
        return ask(null, display(format)).map(lines -> lines.getFirst().split(" ", -1));
    }

    /** What the commands printed, or empty if the pane is gone or it is another turn. */
    Optional<List<String>> ask(@Nullable Turn during, String commands) {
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

    String guarded(@Nullable Turn during, String commands, String otherwise) {
        String condition =
                during == null ? "#{@baton_id}," + id : "#{@baton_id}#{@baton_turn}," + id + TmuxSyntax.name(during);
        return "if-shell -F" + target + " '#{==:" + condition + "}' { " + commands + " } { " + otherwise
                + "display-message -p " + REFUSED + " }";
    }

    static boolean isRefusal(Reply reply) {
        return reply.lines().equals(List.of(REFUSED));
    }

    private String display(String format) {
        return "display-message -p" + target + " '" + format + "'";
    }

    String set(String option, String value) {
        return "set-option -p" + target + " @baton_" + option + " " + value;
    }

    String unset(String option) {
        return " ; set-option -pu" + target + " @baton_" + option;
    }
}
