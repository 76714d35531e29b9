package dev.baton.cli;

import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Limits;
import dev.baton.contract.ShellWords;
import dev.baton.terminal.Goal;
import dev.baton.terminal.Progress;
import dev.baton.terminal.Progress.Reason;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that returns a terminal's output. */
abstract class ProgressAction extends TerminalAction {
    static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);
    static final String TIMEOUT_HELP = "Stop waiting after this long; the program goes on. Default: 30s.";
    static final String TEXT_HELP = "Also return when a line of output matches this RE2 pattern.";
    static final String KEY_HELP = "Do this at most once: a repeat with the same key gives the first call's result.";

    private static final int RETURNED_EARLY = 124;

    @Option(
            names = "--max-bytes",
            paramLabel = "N",
            converter = Converters.Bytes.class,
            order = 96,
            description = "Return at most this much output, as its head and tail. Default: 16K.")
    long maxBytes = Limits.REPLY_BYTES;

    int maxBytes() {
        return (int) Math.min(maxBytes, Limits.LARGEST_REPLY_BYTES);
    }

    int show(Call call, Progress progress) {
        return call.show(progress, new ProgressText(call, ShellWords.quote(name))::print);
    }

    /** Passes on the status of what ended. {@code asked} is the condition that the caller named, if any. */
    int showOutcome(Call call, Progress progress, Goal.@Nullable Until asked) {
        show(call, progress);
        boolean early = progress.reason() == Reason.TIMEOUT
                || progress.reason() == Reason.INTERRUPTED
                || (progress.reason() == Reason.INPUT && asked == null);
        return early ? RETURNED_EARLY : requireNonNullElse(progress.exitCode(), 0);
    }
}
