package dev.baton.cli;

import dev.baton.contract.ShellWords;
import dev.baton.terminal.Address;
import picocli.CommandLine.Command;

@Command(
        customSynopsis = "baton take NAME [OPTION...]",
        description = {
            "Take a terminal from the agent without typing in it.",
            "Only a person can, from a terminal of their own.%n"
        },
        footer = {"%nExample:", "  baton take work && baton attach work"})
final class TakeCommand extends TerminalAction {
    @Override
    int perform(Call call, Address address) {
        return call.show(
                call.terminals().handing().take(address, call.console()),
                terminal -> call.remark("you hold '" + terminal.name() + "'. Hand it back with: baton handback "
                        + ShellWords.quote(name)));
    }
}
