package dev.baton.cli;

import dev.baton.contract.ShellWords;
import dev.baton.detect.Prompt;
import dev.baton.terminal.Address;
import dev.baton.terminal.Handoff;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        customSynopsis = "baton status NAME [OPTION...]",
        description = {
            "Show a terminal's state, owner and foreground program.",
            "While a person holds it, nothing of its contents is shown.%n"
        },
        footer = {"%nExample:", "  baton status work"})
final class StatusCommand extends TerminalAction {
    @Override
    int perform(Call call, Address address) {
        return call.show(call.terminals().reading().status(address), terminal -> {
            Table table = new Table(call.console());
            field(table, "name", terminal.name());
            field(table, "id", terminal.id());
            field(table, "state", Printable.of(terminal.state()));
            field(table, "exit_code", terminal.exitCode());
            field(table, "owner", Printable.of(terminal.owner()));
            field(table, "mode", Printable.of(terminal.mode()));
            field(table, "shell", terminal.nested() ? terminal.shell() + ", nested" : terminal.shell());
            field(table, "backend", Printable.of(terminal.backend()));
            field(table, "fallback", terminal.fallback());
            field(table, "scope", terminal.scope());
            field(table, "pid", terminal.pid());
            field(table, "foreground", terminal.foreground());
            field(table, "cwd", terminal.cwd());
            Prompt prompt = terminal.prompt();
            field(table, "prompt", prompt == null ? null : Printable.of(prompt.kind()) + ": " + prompt.text());
            Handoff handoff = terminal.handoff();
            if (handoff != null) {
                field(
                        table,
                        "handoff",
                        Printable.of(handoff.state()) + " since "
                                + handoff.since().truncatedTo(ChronoUnit.SECONDS));
                field(table, "reason", handoff.reason());
                field(table, "note", handoff.note());
            }
            field(table, "attach", terminal.attach().isEmpty() ? null : ShellWords.join(terminal.attach()));
            terminal.limits().forEach(limit -> field(table, "limit", limit));
            table.print();
        });
    }

    private static void field(Table table, String name, @Nullable Object value) {
        if (value != null) {
            table.row(name, value.toString());
        }
    }
}
