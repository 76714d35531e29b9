package dev.baton.cli;

import dev.baton.terminal.Address;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton handback NAME [OPTION...]",
        description = {
            "Give a terminal back to the agent.",
            "Only a person can. What their turn showed is erased first, unless they share it.%n"
        },
        footer = {"%nExample:", "  baton handback db --note 'Logged in as admin'"})
final class HandbackCommand extends TerminalAction {
    @Option(names = "--note", paramLabel = "TEXT", description = "A message for the agent.")
    @Nullable
    String note;

    @Option(names = "--share", description = "Let the agent read the screen as it is.")
    boolean share;

    @Override
    int perform(Call call, Address address) {
        return call.show(
                call.terminals().handing().handBack(address, note, share, call.console()),
                terminal -> call.remark("'" + terminal.name() + "' goes back to the agent"));
    }
}
