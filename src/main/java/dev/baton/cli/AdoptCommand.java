package dev.baton.cli;

import dev.baton.terminal.Scopes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "baton adopt PANE [OPTION...]",
        description = {
            "Take in a pane of your own tmux or Zellij session.",
            "It can then be sent to, read and waited on; status lists what cannot be promised there. Closing only releases it."
                    + " The session is the one that TMUX or ZELLIJ_SESSION_NAME names. Prints the terminal's name.%n"
        },
        footer = {"%nExamples:", "  baton adopt %%3 --name server", "  baton adopt terminal_2"})
final class AdoptCommand extends Action {
    @Parameters(index = "0", paramLabel = "PANE", description = "Its id in tmux or Zellij, as in the examples.")
    String pane;

    @Option(names = "--name", paramLabel = "NAME", description = "Default: one is chosen.")
    @Nullable
    String name;

    @Option(names = "--scope", paramLabel = "S", description = TerminalAction.SCOPE_HELP)
    @Nullable
    String scope;

    @Override
    int perform(Call call) {
        return call.show(
                call.terminals().adopting().adopt(pane, name, Scopes.of(call.console(), scope), call.console()),
                terminal -> call.console().out(terminal.name() + "\n"));
    }
}
