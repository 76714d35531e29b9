package dev.baton.terminal;

import com.google.re2j.Pattern;
import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.Screen;
import dev.baton.contract.Turn;
import dev.baton.output.Cursor;
import dev.baton.output.LineFilter;
import dev.baton.shell.ShellSession;
import dev.baton.store.Place;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Shows terminals and their output as they are now. */
public final class Reading {
    /** Without {@code since} it reads the unread output; with {@code tail} or {@code grep}, the whole log. */
    public record Request(
            Address address,
            @Nullable Cursor since,
            OptionalInt tail,
            @Nullable Pattern grep,
            int maxBytes) {}

    public record Snapshot(String text, String hash, int columns, int rows, Position cursor) {}

    public record Position(int x, int y) {}

    public record Listing(List<TerminalStatus> terminals) {}

    /** How far back {@code tail} starts. It goes further only if that holds too few lines. */
    private static final long FIRST_TAIL_BYTES = 256 * Limits.KIB;

    private final Registry registry;

    Reading(Registry registry) {
        this.registry = registry;
    }

    public TerminalStatus status(Address address) {
        return status(registry.get(address));
    }

    public Listing list() {
        return new Listing(registry.all().stream().map(Reading::status).toList());
    }

    /** Of every scope, without a look at any terminal. */
    public List<String> names() {
        return registry.all().stream().map(terminal -> terminal.row().name()).toList();
    }

    public Snapshot snapshot(Address address, boolean ansi) {
        Terminal terminal = registry.get(address);
        synchronized (terminal) {
            Refusals.requireAgents(terminal);
            Screen screen = screen(terminal, false);
            return new Snapshot(
                    (ansi ? screen(terminal, true) : screen).text(),
                    screen.hash(),
                    screen.size().columns(),
                    screen.size().rows(),
                    new Position(screen.cursorX(), screen.cursorY()));
        }
    }

    public Progress read(Request request, Caller caller) {
        Terminal terminal = registry.get(request.address());
        Turns.follow(terminal);
        Refusals.requireAgents(terminal);
        Place unread = terminal.bookmark().unread();
        long end = terminal.output().recording().end();
        Cursor since = request.since();
        if (since != null && since.offset() > end) {
            throw BatonException.invalid(
                    "the cursor " + since + " lies past the end of " + Refusals.quoted(terminal),
                    "Use one that this terminal returned.");
        }
        Place from = since == null || since.offset() == unread.offset() ? unread : Place.at(since.offset());
        if (request.tail().isPresent() || request.grep() != null) {
            return filtered(terminal, request, since == null ? Place.START : from, end);
        }
        boolean consumes = from.offset() <= unread.offset() && terminal.isOwnedBy(request.address());
        Report report = new Report(terminal, from, request.maxBytes(), UnaryOperator.identity(), _ -> false);
        return report.finish(gather(terminal, report), () -> {}, consumes ? caller : null);
    }

    /** A stretch that was returned before. */
    static Progress between(Terminal terminal, Place from, long end, int maxBytes) {
        Report report = new Report(terminal, from, maxBytes, UnaryOperator.identity(), _ -> false);
        report.transcript().advanceTo(end);
        return report.finish(ending(Inspection.of(terminal)), () -> {}, null);
    }

    private static Progress filtered(Terminal terminal, Request request, Place earliest, long end) {
        for (long reach = request.tail().isPresent() ? FIRST_TAIL_BYTES : end; ; reach *= 8) {
            Place from = end - reach > earliest.offset() ? Place.at(end - reach) : earliest;
            LineFilter filter = new LineFilter(request.grep(), request.tail());
            Report report = new Report(terminal, from, request.maxBytes(), filter::into, _ -> false);
            Report.Ending ending = gather(terminal, report);
            // Lines near a start in mid-stream may be rendered wrongly, so a screenful more is asked for.
            if (from.equals(earliest)
                    || filter.matches()
                            > (long) request.tail().orElse(0)
                                    + terminal.row().size().rows()) {
                return report.finish(ending, filter::finish, null);
            }
        }
    }

    private static Report.Ending gather(Terminal terminal, Report report) {
        Inspection inspection = Inspection.of(terminal);
        // A result that says "done" or "waiting" must have all the output up to that point.
        if (inspection.state() == State.RUNNING) {
            report.transcript().advance();
        } else {
            report.catchUp();
        }
        return ending(inspection);
    }

    private static Report.Ending ending(Inspection inspection) {
        Terminal terminal = inspection.terminal();
        synchronized (terminal) {
            Refusals.requireAgents(terminal);
            return new Report.Ending(
                    Progress.Reason.READ,
                    inspection,
                    null,
                    terminal.shell().flatMap(ShellSession::lastStatus).orElse(null));
        }
    }

    private static TerminalStatus status(Terminal terminal) {
        Turns.follow(terminal);
        return Inspection.of(terminal).status();
    }

    private static Screen screen(Terminal terminal, boolean ansi) {
        return terminal.pane()
                .flatMap(pane -> pane.screen(Turn.AGENT, ansi))
                .orElseThrow(() -> Refusals.afterRefusal(terminal));
    }
}
