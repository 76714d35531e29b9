package dev.baton.cli;

import dev.baton.terminal.Address;
import java.util.Set;
import picocli.CommandLine.Command;

@Command(
        customSynopsis = "baton close NAME [OPTION...]",
        description = {
            "Close a terminal, and end every process that it started.",
            "Its log and keys are deleted. An adopted pane is only released.%n"
        },
        footer = {"%nExample:", "  baton close work"})
final class CloseCommand extends TerminalAction {
    @Override
    int perform(Call call, Address address) {
        return call.show(
                call.terminals().closing().close(address), closed -> reportSurvivors(call, closed.survivors()));
    }

    static void reportSurvivors(Call call, Set<Long> survivors) {
        if (!survivors.isEmpty()) {
            call.remark("these processes could not be ended, probably because another user owns them: " + survivors);
        }
    }
}
