package dev.baton.cli;

import static java.util.Objects.requireNonNullElse;

import dev.baton.contract.BatonException;
import dev.baton.terminal.Address;
import dev.baton.terminal.Goal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton wait NAME [OPTION...]",
        description = {
            "Wait for a terminal, and return its unread output.",
            "Without --until it returns when the command ends, with its status, or when it waits for input, with 124.%n"
        },
        footer = {
            "%nExamples:",
            "  baton wait build --until done --timeout 10m",
            "  baton wait server --text 'ready in \\d+ ms'",
            "  baton wait db --until handback --timeout 15m"
        })
final class WaitCommand extends ProgressAction {
    @Option(
            names = "--until",
            paramLabel = "WHEN",
            description = {
                "input: the command waits for input, or ends.",
                "done: the command ends.",
                "idle: as input, or no output for 500ms.",
                "exit: the terminal's own process ends.",
                "handback: a person hands the terminal back."
            })
    Goal.@Nullable Until until;

    @Option(names = "--text", paramLabel = "REGEX", description = TEXT_HELP)
    com.google.re2j.@Nullable Pattern text;

    @Option(names = "--timeout", paramLabel = "D", description = TIMEOUT_HELP)
    Duration timeout = DEFAULT_TIMEOUT;

    @Override
    int perform(Call call, Address address) {
        if (text != null && until == Goal.Until.HANDBACK) {
            throw BatonException.invalid(
                    "--text cannot watch a person's turn", "Wait for the hand-back first, and then for the text.");
        }
        Goal goal = new Goal(requireNonNullElse(until, Goal.Until.INPUT), text, timeout, maxBytes());
        return showOutcome(call, call.terminals().waiting().await(address, goal, call.console()), until);
    }
}
