package dev.baton.cli;

import com.google.re2j.Pattern;
import dev.baton.config.Amounts;
import dev.baton.contract.Input;
import dev.baton.contract.Size;
import dev.baton.install.Agent;
import dev.baton.output.Cursor;
import dev.baton.output.Patterns;
import dev.baton.terminal.Goal;
import dev.baton.terminal.KeyNames;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads option values. Each error names the value and the forms that are accepted. */
final class Converters {
    static final class Bytes implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return explained(Amounts::bytes).apply(text);
        }
    }

    private Converters() {}

    static CommandLine register(CommandLine parser) {
        return parser.registerConverter(Duration.class, explained(Amounts::duration)::apply)
                .registerConverter(Size.class, explained(Size::parse)::apply)
                .registerConverter(Cursor.class, explained(Cursor::parse)::apply)
                .registerConverter(Pattern.class, explained(Patterns::compile)::apply)
                .registerConverter(Input.class, explained(KeyNames::parse)::apply)
                .registerConverter(Goal.Until.class, choice(Goal.Until.class)::apply)
                .registerConverter(Agent.class, choice(Agent.class)::apply)
                .registerConverter(CompletionCommand.Shell.class, choice(CompletionCommand.Shell.class)::apply)
                .registerConverter(DaemonCommand.Verb.class, choice(DaemonCommand.Verb.class)::apply);
    }

    private static <E extends Enum<E>> Function<String, E> choice(Class<E> type) {
        return text -> Arrays.stream(type.getEnumConstants())
                .filter(value -> value.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("'" + text + "' is not one of "
                        + Arrays.stream(type.getEnumConstants())
                                .map(Printable::of)
                                .collect(Collectors.joining(", "))));
    }

    private static <T> Function<String, T> explained(Function<String, T> parse) {
        return text -> {
            try {
                return parse.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }
}
