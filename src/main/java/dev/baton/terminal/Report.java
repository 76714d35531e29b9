package dev.baton.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Limits;
import dev.baton.contract.Screen;
import dev.baton.contract.Turn;
import dev.baton.output.Cursor;
import dev.baton.output.Excerpt;
import dev.baton.output.Mark;
import dev.baton.output.Omission;
import dev.baton.output.TextSink;
import dev.baton.output.Transcript;
import dev.baton.shell.Run;
import dev.baton.store.Place;
import dev.baton.terminal.Progress.Reason;
import dev.baton.terminal.Progress.Stage;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The output that one call returns, gathered as it is read, and the {@link Progress} made of it. */
final class Report {
    /** How long a sync may be under way with nothing else arriving. */
    private static final long SYNC_PATIENCE_NANOS = 2_000_000_000L;

    private static final long SYNC_LIMIT_NANOS = 30_000_000_000L;
    private static final long SYNC_LOOK_NANOS = 20_000_000;

    private final Terminal terminal;
    private final Place from;
    private final Excerpt excerpt;
    private final Transcript transcript;

    /** {@code filter} stands between the log and the result. */
    Report(Terminal terminal, Place from, int maxBytes, UnaryOperator<TextSink> filter, Predicate<Mark> stopsAt) {
        this.terminal = terminal;
        this.from = from;
        this.excerpt = new Excerpt(Math.min(maxBytes, Limits.LARGEST_REPLY_BYTES));
        this.transcript = new Transcript(terminal.output(), from, filter.apply(excerpt), stopsAt);
    }

    /** Marks all the output so far as read. */
    static void skipUnread(Terminal terminal, Caller caller) {
        Report report = new Report(terminal, terminal.bookmark().unread(), 0, UnaryOperator.identity(), _ -> false);
        report.catchUp();
        terminal.consume(report.transcript.finish(), 0, caller);
    }

    Transcript transcript() {
        return transcript;
    }

    /**
     * Reads all that was written to the terminal before now, some of which may still be on its way to the log.
     * Returns whether there was any.
     */
    boolean catchUp() {
        long read = transcript.advance();
        if (transcript.stop().isPresent()) {
            return read > 0;
        }
        terminal.logWatch().acquire();
        try {
            OptionalLong sync = terminal.sendSync();
            long start = System.nanoTime();
            for (long lastGrowth = start, now = start;
                    now - lastGrowth < SYNC_PATIENCE_NANOS && now - start < SYNC_LIMIT_NANOS;
                    now = System.nanoTime()) {
                long seen = terminal.changes().version();
                long grown = transcript.advance();
                read += grown;
                lastGrowth = grown > 0 ? now : lastGrowth;
                if (sync.isPresent() && transcript.hasSeenSync(sync.getAsLong())) {
                    return read
                            > terminal.mark(Mark.Kind.SYNC, sync.getAsLong()).length();
                }
                if (transcript.stop().isPresent()
                        || terminal.pane().isEmpty()
                        || terminal.ownership().isHuman()) {
                    break;
                }
                terminal.changes().await(seen, SYNC_LOOK_NANOS);
                sync = sync.isPresent() ? sync : terminal.sendSync();
            }
            return read > 0;
        } finally {
            terminal.logWatch().release();
        }
    }

    /**
     * How a call ends.
     *
     * @param run the command that it was about, whose own result counts even if the shell has moved on
     * @param status reported only if the command or line has ended
     */
    record Ending(
            Reason reason,
            Inspection inspection,
            @Nullable Run run,
            @Nullable Integer status) {}

    /** {@code reader} is the caller for whom the output counts as read, if any. */
    Progress finish(Ending ending, Runnable flushFilter, @Nullable Caller reader) {
        Place end = transcript.finish();
        flushFilter.run();
        Excerpt.Result text = isOfLaterRun(ending.run()) ? new Excerpt.Result("", "", 0) : excerpt.result();
        Inspection inspection = ending.inspection();
        Optional<Run> run = Optional.ofNullable(ending.run());
        Optional<Run.Outcome> outcome = run.flatMap(Run::outcome);
        Stage stage = outcome.isPresent() ? Stage.DONE : stageOf(inspection.state());
        if (reader != null && !reader.isGone()) {
            terminal.consume(
                    end,
                    stage == Stage.DONE
                            ? run.or(terminal::lastRun).map(Run::number).orElse(0L)
                            : 0,
                    reader);
        }
        return new Progress(
                stage,
                stage == Stage.EXITED ? terminal.exitCode() : stage == Stage.DONE ? ending.status() : null,
                text.head() + text.tail(),
                text.omitted() + transcript.dropped() > 0,
                text.omitted() + transcript.dropped(),
                transcript.withheld() || terminal.ownership().isHuman(),
                new Cursor(end.offset()),
                outcome.isPresent() && ending.reason() != Reason.HANDBACK
                        ? outcome.get().directory()
                        : inspection.directory(),
                outcome.map(Run.Outcome::duration)
                        .orElseGet(() -> elapsed(run.or(terminal::lastRun)))
                        .toMillis(),
                stage == Stage.WAITING ? inspection.prompt() : null,
                terminal.ownership().view(),
                ending.reason(),
                text.omitted() == 0 ? null : cut(text.head(), end),
                transcript.dropped(),
                inspection.foreground(),
                end.fullScreen()
                        ? terminal.pane()
                                .flatMap(pane -> pane.screen(Turn.AGENT, false))
                                .map(Screen::text)
                                .orElse(null)
                        : null);
    }

    /** When the log has dropped all of an old run, the reading resumes in the middle of some other. */
    private boolean isOfLaterRun(@Nullable Run run) {
        return run != null
                && transcript.dropped() > 0
                && terminal.lastRun()
                        .filter(last -> last.number() > run.number())
                        .isPresent()
                && transcript
                        .stop()
                        .filter(mark -> mark.number() == run.number() + (mark.kind() == Mark.Kind.BEGIN ? 1 : 0))
                        .isEmpty();
    }

    private static Stage stageOf(State state) {
        return switch (state) {
            case IDLE -> Stage.DONE;
            case RUNNING -> Stage.RUNNING;
            case WAITING -> Stage.WAITING;
            case EXITED, LOST -> Stage.EXITED;
        };
    }

    /** Of the last command, or of a terminal that has had none. */
    private Duration elapsed(Optional<Run> run) {
        return run.flatMap(Run::outcome).map(Run.Outcome::duration).orElseGet(() -> {
            Instant end = terminal.exitCode() == null
                    ? terminal.services().clock().instant()
                    : Instant.ofEpochMilli(terminal.files().exit().toFile().lastModified());
            Instant start = run.map(Run::start).orElse(terminal.row().openedAt());
            return end.isAfter(start) ? Duration.between(start, end) : Duration.ZERO;
        });
    }

    private Progress.Cut cut(String head, Place end) {
        Cursor since = new Omission(terminal.output(), from).start(head.getBytes(UTF_8).length, end.offset());
        return new Progress.Cut(head.codePointCount(0, head.length()), since);
    }
}
