package dev.baton.cli;

import dev.baton.config.Version;
import dev.baton.contract.BatonException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "baton",
        synopsisSubcommandLabel = "COMMAND",
        description = "Terminals that outlive an agent's turn, which a person can take over and hand back.%n",
        commandListHeading = "%nCommands:%n",
        footer = {
            "%nExamples:",
            "  baton run work --open -- 'cd /tmp && export A=1'",
            "  baton run work -- 'echo \"$PWD $A\"'",
            "  baton run --help"
        })
final class RootCommand extends Action {
    record About(String version) {}

    @Option(
            names = {"-V", "--version"},
            description = "Print the version.")
    boolean version;

    @Override
    int perform(Call call) {
        if (version) {
            return call.show(
                    new About(Version.CURRENT), about -> call.console().out("baton " + about.version() + "\n"));
        }
        if (!help) {
            if (!call.json()) {
                call.console().err(Commands.overview());
            }
            throw BatonException.invalid("no command was given", "See: baton --help");
        }
        call.console().out(Commands.overview());
        return 0;
    }
}
