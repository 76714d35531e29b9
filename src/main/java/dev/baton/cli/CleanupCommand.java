package dev.baton.cli;

import dev.baton.contract.BatonException;
import dev.baton.terminal.Closing;
import dev.baton.terminal.Scopes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton cleanup [--scope S | --all] [OPTION...]",
        description = {
            "Close the terminals of the caller's scope.",
            "It keeps those that a person holds, adopted panes, and those with a command or background job running.%n"
        },
        footer = {"%nExample:", "  baton cleanup --all --dry-run"})
final class CleanupCommand extends Action {
    @Option(names = "--scope", paramLabel = "S", description = "Clean up this scope instead.")
    @Nullable
    String scope;

    @Option(names = "--all", description = "Clean up every scope.")
    boolean all;

    @Option(names = "--busy", description = "Close busy terminals too.")
    boolean busy;

    @Option(names = "--dry-run", description = "Only say what would happen.")
    boolean dryRun;

    @Override
    int perform(Call call) {
        if (all && scope != null) {
            throw BatonException.invalid("--all and --scope exclude each other", "Give one of them.");
        }
        Closing.Sweep sweep = new Closing.Sweep(all ? null : Scopes.of(call.console(), scope), busy, dryRun);
        return call.show(call.terminals().closing().cleanup(sweep), cleanup -> {
            if (cleanup.closed().isEmpty() && cleanup.kept().isEmpty()) {
                call.remark("there is nothing to clean up");
                return;
            }
            Table table = new Table(call.console());
            cleanup.closed().forEach(name -> table.row(dryRun ? "would close" : "closed", name, ""));
            cleanup.kept()
                    .forEach(kept -> table.row(
                            "kept",
                            kept.name(),
                            switch (kept.reason()) {
                                case BUSY -> "busy; --busy closes it";
                                case HUMAN_OWNED -> "a person holds it";
                                case ADOPTED -> "adopted; close releases it";
                            }));
            table.print();
            CloseCommand.reportSurvivors(call, cleanup.survivors());
        });
    }
}
