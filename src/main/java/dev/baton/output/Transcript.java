package dev.baton.output;

import dev.baton.config.Limits;
import dev.baton.store.Place;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One reader's pass over a terminal's log, from some place on, as text for a sink. */
public final class Transcript {
    private static final int BUFFER_BYTES = 64 * Limits.KIB;
    private static final long NOWHERE = -1;

    /** How the kernel echoes a terminal's answer that the program which asked did not stay to read. */
    private static final Pattern ECHOED_REPLY =
            Pattern.compile("(?:\\^\\[(?:\\[[0-9;?>]{1,40}[Rcnt]|P>\\|[^^]{1,40}\\^\\[\\\\)){1,8}$");

    private static final Set<Mark.Kind> WITHIN_TYPING =
            EnumSet.of(Mark.Kind.PROMPT, Mark.Kind.HIDE, Mark.Kind.SHOW, Mark.Kind.JOB);

    private final TerminalOutput output;
    private final Page page;
    private final StreamParser parser;
    private final Predicate<Mark> stopsAt;

    private byte[] buffer = new byte[0];
    private long offset;
    private long lastEnd = NOWHERE;
    private long hiddenFrom;
    private long captionFrom = NOWHERE;
    private long dropped;
    private long synced;
    private boolean withheld;
    private boolean turned;
    private boolean typing;
    private @Nullable Mark stop;

    /** Reading ends for good after the first mark that {@code stopsAt} accepts. */
    public Transcript(TerminalOutput output, Place from, TextSink sink, Predicate<Mark> stopsAt) {
        this.output = output;
        this.page = new Page(output.size(), sink);
        this.parser = new StreamParser(page, output.nonce(), from.fullScreen(), this::found);
        this.stopsAt = stopsAt;
        this.offset = from.offset();
        page.skip(from.column());
    }

    /** Reads what has been recorded by now, and returns how many bytes are new. */
    public long advance() {
        return advanceTo(Long.MAX_VALUE);
    }

    /** As {@link #advance()}, but no further than {@code limit}. */
    public long advanceTo(long limit) {
        long end = Math.min(limit, output.recording().end());
        long grown = end - Math.max(lastEnd, offset);
        lastEnd = end;
        while (offset < end && stop == null) {
            int wanted = (int) Math.min(end - offset, BUFFER_BYTES);
            if (buffer.length < wanted) {
                buffer = new byte[Math.min(wanted * 2, BUFFER_BYTES)];
            }
            ByteBuffer bytes = ByteBuffer.wrap(buffer, 0, wanted);
            output.recording().read(offset, bytes);
            int consumed = parser.parse(buffer, bytes.position());
            offset += consumed;
            if (consumed == 0 && (bytes.position() == wanted || !skipDropped())) {
                break;
            }
        }
        return Math.max(0, grown);
    }

    /** The mark that ended the reading. */
    public Optional<Mark> stop() {
        return Optional.ofNullable(stop);
    }

    public boolean hasSeenSync(long number) {
        return synced >= number;
    }

    /** Whether a command or a typed line has ended since this was last asked. */
    public boolean takeTurning() {
        boolean result = turned;
        turned = false;
        return result;
    }

    /** Shows the last lines, which the sink has not had yet because they can still change. */
    public void preview(TextSink viewer) {
        page.preview(viewer);
    }

    /** Gives the sink the rest, and returns where the next reader should start. */
    public Place finish() {
        int column = page.cursorColumn();
        page.commit();
        return new Place(parser.isHidden() ? hiddenFrom : offset, column, parser.isFullScreen());
    }

    /** How many bytes the log had lost to its limit before they could be read. */
    public long dropped() {
        return dropped;
    }

    /** Whether a person's turn lay in what was read. */
    public boolean withheld() {
        return withheld;
    }

    private boolean skipDropped() {
        long kept = output.recording().keptFrom(offset);
        if (kept == offset) {
            return false;
        }
        dropped += kept - offset;
        offset = kept;
        typing = false;
        parser.hide(false);
        page.commitLine();
        return true;
    }

    private boolean found(Mark mark, int from, int to) {
        if (mark.kind() == Mark.Kind.SYNC) {
            synced = Math.max(synced, mark.number());
            return true;
        }
        if (typing && WITHIN_TYPING.contains(mark.kind())) {
            return true;
        }
        typing = mark.kind() == Mark.Kind.TYPING;
        eraseCaption(offset + from);
        switch (mark.kind()) {
            case HIDE -> hideFrom(offset + from);
            case PROMPT -> {
                if (!parser.isHidden()) {
                    // It can only be the echo of a late reply to a terminal query, or a line being redrawn.
                    page.dropUnfinishedLine();
                }
                hideFrom(offset + from);
                parser.measurePrompt();
            }
            case JOB -> page.dropLine(Pattern.compile("\\[\\d+](?: \\d+)* " + mark.number() + "(?: \\d+)*$"));
            case CAPTION, TYPING -> {
                if (typing) {
                    page.dropUnfinishedLine();
                }
                page.dropEcho(output.trigger());
                hideFrom(offset + from);
                // The first reader to pass erases it, and a caption never starts with NUL.
                captionFrom = to < buffer.length && buffer[to] == 0 && offset + to < lastEnd ? NOWHERE : offset + to;
            }
            case SHOW -> parser.hide(false);
            case BEGIN -> startAfresh();
            case GAP -> {
                withheld = true;
                startAfresh();
                parser.setFullScreen(mark.number() == 1);
            }
            case END, LINE, EXIT -> {
                parser.hide(false);
                // A program that died on the alternate screen must not hide what follows.
                parser.setFullScreen(false);
                if (parser.hasQueried()) {
                    page.dropFromEndOfLine(ECHOED_REPLY);
                }
                page.commit();
                turned = true;
            }
            case SYNC -> {}
        }
        if (stopsAt.test(mark)) {
            stop = mark;
        }
        return stop == null;
    }

    private void startAfresh() {
        parser.hide(false);
        parser.setFullScreen(false);
        page.commitLine();
    }

    private void hideFrom(long start) {
        if (!parser.isHidden()) {
            hiddenFrom = start;
            parser.hide(true);
        }
    }

    /** A command's text is for the screen only: it can hold a secret, and is not kept. */
    private void eraseCaption(long end) {
        if (captionFrom != NOWHERE) {
            output.recording().erase(captionFrom, end);
            captionFrom = NOWHERE;
        }
    }
}
