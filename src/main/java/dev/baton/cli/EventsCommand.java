package dev.baton.cli;

import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.events.Event;
import dev.baton.terminal.Address;
import dev.baton.terminal.EventFeed;
import dev.baton.terminal.Scopes;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "baton events [NAME] [OPTION...]",
        description = {
            "Print what happens to terminals from now on, one JSON object a line.",
            "The types are opened, running, waiting, done, requested, held, returned, exited, lost and closed.%n"
        },
        footer = {"%nExample:", "  baton events build --timeout 10m"})
final class EventsCommand extends Action {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "NAME",
            description = "Only this terminal's. Default: those of every scope.")
    @Nullable
    String name;

    @Option(names = "--timeout", paramLabel = "D", description = "End after this long. Default: never.")
    Duration timeout = ChronoUnit.CENTURIES.getDuration();

    @Option(names = "--scope", paramLabel = "S", description = TerminalAction.SCOPE_HELP)
    @Nullable
    String scope;

    @Override
    int perform(Call call) throws InterruptedException {
        Instant deadline = Instant.now().plus(timeout);
        try (EventFeed feed =
                call.terminals().events(name == null ? null : new Address(name, Scopes.of(call.console(), scope)))) {
            for (Optional<Event> event = feed.next(deadline, call.console());
                    event.isPresent();
                    event = feed.next(deadline, call.console())) {
                call.console().out(Json.line(event.get()));
                call.console().flush();
            }
        }
        if (Instant.now().isBefore(deadline)) {
            throw new BatonException(
                    ErrorCode.INTERNAL,
                    "the daemon is stopping, which ends this stream",
                    "Start it again; baton list shows what has changed.");
        }
        return 0;
    }
}
