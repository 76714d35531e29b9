package dev.baton.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.terminal.Address;
import dev.baton.terminal.Goal;
import dev.baton.terminal.Running;
import java.nio.ByteBuffer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton run NAME [OPTION...] (--file F | -- COMMAND...)",
        description = {
            "Run a command in a shell, and return its output and exit status.",
            "The shell keeps its folder, variables and functions. Words after -- are joined with spaces. Returns early, with status 124,"
                    + " when the command waits for input or the time is up; it goes on, and wait picks it up.%n"
        },
        footer = {
            "%nExamples:",
            "  baton run work --open -- 'cd app && . .venv/bin/activate'",
            "  baton run work --timeout 10m --key tests-1 -- pytest -q",
            "  baton run server --open --text 'Listening on' -- npm run dev"
        })
final class RunCommand extends ProgressAction {
    /** A byte-order mark, as its three bytes. */
    private static final String BOM = "ï»¿";

    @Option(names = "--open", description = "Open the shell if there is none, or if it has ended.")
    boolean open;

    @Option(
            names = "--file",
            paramLabel = "F",
            description = "Take the command from a file, or from standard input if F is -.")
    @Nullable
    String file;

    @Option(names = "--timeout", paramLabel = "D", description = TIMEOUT_HELP)
    Duration timeout = DEFAULT_TIMEOUT;

    @Option(
            names = "--until",
            paramLabel = "WHEN",
            description = "input: a wait for input is success. done: do not return for one.")
    Goal.@Nullable Until until;

    @Option(names = "--text", paramLabel = "REGEX", description = TEXT_HELP)
    com.google.re2j.@Nullable Pattern text;

    @Option(names = "--key", paramLabel = "K", description = KEY_HELP)
    @Nullable
    String key;

    @Override
    boolean takesTrailing() {
        return true;
    }

    @Override
    int perform(Call call, Address address) {
        if (until != null && until != Goal.Until.INPUT && until != Goal.Until.DONE) {
            throw BatonException.invalid(
                    "run's --until is input or done, not " + Printable.of(until),
                    "Follow it with: baton wait NAME --until " + Printable.of(until));
        }
        if (call.trailing().isEmpty() == (file == null)) {
            throw BatonException.invalid(
                    file == null ? "there is no command to run" : "both --file and a command were given",
                    "Give the command after --, or with --file.");
        }
        byte[] command = file == null
                ? String.join(" ", call.trailing()).getBytes(UTF_8)
                : script(call.readFile(file, Limits.COMMAND_BYTES + 1));
        Goal goal = new Goal(requireNonNullElse(until, Goal.Until.INPUT), text, timeout, maxBytes());
        return showOutcome(
                call,
                call.terminals()
                        .running()
                        .run(new Running.Request(address, ByteBuffer.wrap(command), open, key, goal), call.console()),
                until);
    }

    /** A file as Windows saves it reads like any other. Where only some lines end in CR, those are meant. */
    private static byte[] script(byte[] file) {
        if (file.length > Limits.COMMAND_BYTES) {
            return file;
        }
        String text = new String(file, ISO_8859_1);
        text = text.startsWith(BOM) ? text.substring(BOM.length()) : text;
        boolean windows = text.replace("\r\n", "").indexOf('\n') < 0;
        return (windows ? text.replace("\r\n", "\n") : text).getBytes(ISO_8859_1);
    }
}
