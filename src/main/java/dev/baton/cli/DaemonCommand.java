package dev.baton.cli;

import dev.baton.config.Version;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "baton daemon status|stop [--json]",
        description = {
            "Show or stop the daemon.",
            "It starts on demand and leaves when idle. Terminals do not depend on it.%n"
        },
        footer = {"%nExample:", "  baton daemon status"})
final class DaemonCommand extends Action {
    enum Verb {
        STATUS,
        STOP
    }

    record Status(boolean running, @Nullable Long pid, String version) {}

    @Parameters(paramLabel = "status|stop", description = "Neither leaves a daemon running where there was none.")
    Verb verb;

    @Override
    int perform(Call call) {
        boolean running = call.host().isRunning() && verb == Verb.STATUS;
        if (verb == Verb.STOP) {
            call.host().stop();
        }
        return call.show(
                new Status(running, running ? ProcessHandle.current().pid() : null, Version.CURRENT),
                status -> call.console()
                        .out(
                                running
                                        ? "running, pid " + status.pid() + ", version " + status.version() + "\n"
                                        : "not running\n"));
    }
}
