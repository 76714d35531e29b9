package dev.baton.cli;

import static java.util.Objects.requireNonNullElse;

import dev.baton.contract.BackendKind;
import dev.baton.contract.Resources;
import dev.baton.shell.Dialect;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "baton completion bash|zsh|fish",
        description = {
            "Print the script that completes commands, options and terminals' names.",
            "The script calls this again with the words so far after --.%n"
        },
        footer = {
            "%nExamples, each for its shell's rc file:",
            "  eval \"$(baton completion bash)\"",
            "  eval \"$(baton completion zsh)\"",
            "  baton completion fish | source"
        })
final class CompletionCommand extends Action {
    enum Shell {
        BASH,
        ZSH,
        FISH
    }

    record Completion(@Nullable String script, List<String> candidates) {}

    @Parameters(paramLabel = "SHELL", description = "bash, zsh or fish.")
    Shell shell;

    @Override
    boolean takesTrailing() {
        return true;
    }

    @Override
    int perform(Call call) {
        List<String> words = call.trailing();
        if (words.isEmpty()) {
            String script = Resources.text(CompletionCommand.class, "completion." + Printable.of(shell));
            return call.show(
                    new Completion(script, List.of()), _ -> call.console().out(script));
        }
        List<String> candidates = candidates(call, words.subList(0, words.size() - 1), words.getLast())
                .filter(word -> word.startsWith(words.getLast()))
                .distinct()
                .toList();
        return call.show(
                new Completion(null, candidates),
                _ -> candidates.forEach(word -> call.console().out(word + "\n")));
    }

    private static Stream<String> candidates(Call call, List<String> before, String begun) {
        if (before.isEmpty()) {
            return begun.startsWith("-") ? Stream.of("--help", "--version") : Commands.names().stream();
        }
        if (!Commands.names().contains(before.getFirst()) || before.contains("--")) {
            return Stream.empty();
        }
        CommandSpec command = Commands.parser(before.getFirst()).getCommandSpec();
        OptionSpec option = command.optionsMap().get(before.getLast());
        if (option != null && takesValue(option)) {
            return values(option);
        }
        long given = IntStream.range(1, before.size())
                .filter(i -> !before.get(i).startsWith("-")
                        && !takesValue(command.optionsMap().get(before.get(i - 1))))
                .count();
        if (begun.startsWith("-") || given > 0 || command.positionalParameters().isEmpty()) {
            return command.options().stream().map(OptionSpec::longestName);
        }
        return command.userObject() instanceof TerminalAction || command.userObject() instanceof EventsCommand
                ? call.terminals().reading().names().stream()
                : values(command.positionalParameters().getFirst());
    }

    private static boolean takesValue(@Nullable OptionSpec option) {
        return option != null && option.arity().max() > 0;
    }

    private static Stream<String> values(ArgSpec argument) {
        return switch (argument.paramLabel()) {
            case "B" ->
                Stream.concat(
                        Stream.of("auto"), Arrays.stream(BackendKind.values()).map(BackendKind::label));
            case "SH" -> Arrays.stream(Dialect.values()).map(Dialect::label);
            default ->
                Arrays.stream(requireNonNullElse(argument.type().getEnumConstants(), new Object[0]))
                        .map(value -> Printable.of((Enum<?>) value));
        };
    }
}
