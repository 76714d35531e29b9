package dev.baton.cli;

import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Resources;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        customSynopsis = "baton demo",
        description = {
            "See an agent work, meet a password prompt, and hand over to you.",
            "It takes under a minute, and changes nothing on this machine.%n"
        },
        footer = {"%nExample:", "  baton demo"})
final class DemoCommand extends Action {
    @Override
    int perform(Call call) {
        if (call.json() || !call.console().isWatched() || call.console().tty().isEmpty()) {
            throw new BatonException(
                    ErrorCode.HUMAN_ONLY, "the demo is for a person at a terminal", "Run it there, without --json.");
        }
        Path folder = call.host().home().run();
        Path installer = Resources.install(DemoCommand.class, "demo-installer.sh", folder);
        Path story = Resources.install(DemoCommand.class, "demo.sh", folder);
        call.console()
                .exec(List.of(
                        "/bin/bash", story.toString(), call.console().launcher().toString(), installer.toString()));
        return 0;
    }
}
