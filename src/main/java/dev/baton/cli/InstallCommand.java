package dev.baton.cli;

import dev.baton.install.Agent;
import dev.baton.install.Installation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "baton install claude|codex|gemini|opencode [OPTION...]",
        description = {
            "Give an agent CLI Baton's skill and MCP server.",
            "The rest of its settings stay as they are, and running it again changes nothing.%n"
        },
        footer = {"%nExamples:", "  baton install claude", "  baton install codex --remove --print"})
final class InstallCommand extends Action {
    record Result(Agent agent, boolean applied, @Nullable String notice, List<Installation.Change> changes) {}

    @Parameters(paramLabel = "AGENT", description = "claude, codex, gemini or opencode.")
    Agent agent;

    @Option(names = "--print", description = "Only show what would be done.")
    boolean print;

    @Option(names = "--remove", description = "Take them out again.")
    boolean remove;

    @Override
    int perform(Call call) {
        Console console = call.console();
        Installation installation = new Installation(
                agent,
                remove,
                console.inheritance().environment(),
                console.directory(),
                console.launcher(),
                call.host().home());
        String notice = remove
                ? null
                : "commands that " + agent.title()
                        + " runs through Baton run outside its sandbox, with all your rights";
        if (notice != null) {
            call.remark(notice);
            console.flush();
        }
        if (!print) {
            installation.apply();
        }
        return call.show(new Result(agent, !print, notice, installation.changes()), result -> {
            Table table = new Table(console);
            result.changes()
                    .forEach(change -> table.row(Printable.of(change.part()), done(change.step()), change.path()));
            table.print();
            result.changes().stream()
                    .map(Installation.Change::entry)
                    .filter(entry -> print && entry != null)
                    .forEach(entry -> console.out(entry + "\n"));
        });
    }

    private String done(Installation.Step step) {
        return switch (step) {
            case NONE -> remove ? "absent" : "up to date";
            case KEEP -> "kept, since it is not Baton's own copy";
            case ADD -> print ? "would add" : "added";
            case UPDATE -> print ? "would update" : "updated";
            case REMOVE -> print ? "would remove" : "removed";
        };
    }
}
