package dev.baton.cli;

import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.ShellWords;
import dev.baton.terminal.Address;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton attach NAME [OPTION...]",
        description = {
            "Watch a terminal, and take it over by typing.",
            "Ctrl-] hands it back and Ctrl-b d detaches. With --json it only prints the command that attaches.%n"
        },
        footer = {"%nExample:", "  baton attach work"})
final class AttachCommand extends TerminalAction {
    record Attachment(List<String> attach) {}

    @Option(names = "--watch", description = "Only watch: no key reaches the terminal.")
    boolean watch;

    @Override
    int perform(Call call, Address address) {
        return call.show(new Attachment(call.terminals().handing().attachCommand(address, watch)), attachment -> {
            if (call.console().tty().isEmpty()) {
                throw new BatonException(
                        ErrorCode.HUMAN_ONLY,
                        "attach needs a terminal on standard input",
                        "To see the screen, use: baton snapshot " + ShellWords.quote(name));
            }
            call.console().exec(attachment.attach());
        });
    }
}
