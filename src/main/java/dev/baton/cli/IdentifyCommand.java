package dev.baton.cli;

import dev.baton.terminal.Address;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "baton identify NAME [OPTION...]",
        description = {
            "Make run work in the shell that is in the foreground now.",
            "Use it after ssh, adb shell, docker exec -it, sudo -i or another shell. It types a harmless probe, installs nothing,"
                    + " and refuses if the foreground is no shell. Prints the kind of shell.%n"
        },
        footer = {
            "%nExample:",
            "  baton run box --open --until input -- ssh build-host",
            "  baton identify box",
            "  baton run box -- uptime"
        })
final class IdentifyCommand extends TerminalAction {
    @Option(
            names = "--timeout",
            paramLabel = "D",
            description = "Wait this long for a prompt and its answers. Default: 10s.")
    Duration timeout = Duration.ofSeconds(10);

    @Override
    int perform(Call call, Address address) {
        return call.show(call.terminals().identify(address, timeout, call.console()), terminal -> {
            call.console().out(terminal.shell() + "\n");
            if (!terminal.nested()) {
                call.remark("this is the terminal's own shell on this machine, not a nested or remote one");
            }
        });
    }
}
