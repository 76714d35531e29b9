package dev.baton.cli;

import dev.baton.terminal.Address;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton snapshot NAME [OPTION...]",
        description = {
            "Print a terminal's visible screen.",
            "The JSON also has the cursor, and the hash that send --if-screen takes.%n"
        },
        footer = {"%nExample:", "  baton snapshot editor --json"})
final class SnapshotCommand extends TerminalAction {
    @Option(names = "--ansi", description = "Keep colours and attributes as escape sequences.")
    boolean ansi;

    @Override
    int perform(Call call, Address address) {
        return call.show(
                call.terminals().reading().snapshot(address, ansi),
                snapshot -> call.console().out(snapshot.text()));
    }
}
