package dev.baton.cli;

import dev.baton.contract.BatonException;
import dev.baton.contract.ShellWords;
import dev.baton.terminal.Address;
import dev.baton.terminal.Handing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton handoff NAME (--reason TEXT [--secret] | --cancel) [OPTION...]",
        description = {
            "Ask a person to take a terminal over.",
            "Rings attached clients, raises a desktop notification and prints the line to give the person."
                    + " The terminal is theirs until they hand it back.%n"
        },
        footer = {
            "%nExample:",
            "  baton handoff work --secret --reason 'sudo needs your password'",
            "  baton wait work --until handback --timeout 10m"
        })
final class HandoffCommand extends TerminalAction {
    @Option(
            names = "--reason",
            paramLabel = "TEXT",
            description = "What they are needed for, shown in their status line.")
    @Nullable
    String reason;

    @Option(names = "--secret", description = "They only answer the prompt that is up: their Enter hands back.")
    boolean secret;

    @Option(names = "--cancel", description = "Withdraw a request that nobody has answered.")
    boolean cancel;

    @Override
    int perform(Call call, Address address) {
        if (cancel == (reason != null) || (cancel && secret)) {
            throw BatonException.invalid("handoff takes either --reason or --cancel", "See: baton handoff --help");
        }
        Handing handing = call.terminals().handing();
        if (reason == null) {
            return call.show(
                    handing.cancel(address), terminal -> call.remark("the agent holds '" + terminal.name() + "'"));
        }
        return call.show(handing.request(address, reason, secret, call.console()), terminal -> {
            call.console().out(call.commandLine("attach", terminal.id().value()) + "\n");
            call.remark("give the person that line, then: baton wait " + ShellWords.quote(name)
                    + " --until handback --timeout 10m");
        });
    }
}
