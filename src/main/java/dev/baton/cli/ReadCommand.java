package dev.baton.cli;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.output.Cursor;
import dev.baton.terminal.Address;
import dev.baton.terminal.Reading;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton read NAME [OPTION...]",
        description = {
            "Return a terminal's unread output, without waiting.",
            "--tail and --grep look at the whole log unless --since is given, and leave the unread output unread.%n"
        },
        footer = {
            "%nExamples:",
            "  baton read server",
            "  baton read build --grep 'error|warning' --tail 20",
            "  baton read build --since 0 --max-bytes 1M"
        })
final class ReadCommand extends ProgressAction {
    @Option(
            names = "--since",
            paramLabel = "CURSOR",
            description = "Read from a cursor of an earlier result; 0 is the start.")
    @Nullable
    Cursor since;

    @Option(names = "--tail", paramLabel = "N", description = "Only the last N lines.")
    @Nullable
    Integer tail;

    @Option(names = "--grep", paramLabel = "REGEX", description = "Only the lines that match this RE2 pattern.")
    com.google.re2j.@Nullable Pattern grep;

    @Override
    int perform(Call call, Address address) {
        if (tail != null && (tail < 0 || tail > Limits.TAIL_LINES)) {
            throw BatonException.invalid(
                    "--tail " + tail + " is not between 0 and " + Limits.TAIL_LINES, "For everything, use --since 0.");
        }
        Reading.Request request = new Reading.Request(
                address, since, tail == null ? OptionalInt.empty() : OptionalInt.of(tail), grep, maxBytes());
        return show(call, call.terminals().reading().read(request, call.console()));
    }
}
