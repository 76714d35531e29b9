package dev.baton.cli;

import static java.util.Objects.requireNonNullElse;

import dev.baton.terminal.TerminalStatus;
import picocli.CommandLine.Command;

@Command(
        customSynopsis = "baton list [--json]",
        description = {
            "List the terminals of every scope.",
            "Piped, it prints name, id, state, owner, foreground and scope, separated by tabs.%n"
        },
        footer = {"%nExample:", "  baton list"})
final class ListCommand extends Action {
    @Override
    int perform(Call call) {
        return call.show(call.terminals().reading().list(), listing -> {
            if (listing.terminals().isEmpty()) {
                call.remark("no terminals are open");
                return;
            }
            Table table = new Table(call.console()).heading("NAME", "ID", "STATE", "OWNER", "FOREGROUND", "SCOPE");
            for (TerminalStatus terminal : listing.terminals()) {
                table.row(
                        terminal.name(),
                        terminal.id().value(),
                        Printable.of(terminal.state()),
                        Printable.of(terminal.owner()),
                        requireNonNullElse(terminal.foreground(), "-"),
                        terminal.scope());
            }
            table.print();
        });
    }
}
