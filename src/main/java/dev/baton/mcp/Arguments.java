package dev.baton.mcp;

import static java.util.Objects.requireNonNull;

import dev.baton.contract.BatonException;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a tool's arguments into its command's line. The command checks their values, as it does for any caller. */
final class Arguments {
    /** These go after the two dashes. */
    private static final Set<String> TRAILING = Set.of("run command", "send text", "open program");

    private Arguments() {}

    static List<String> commandLine(McpSchema.Tool tool, Map<String, Object> arguments) {
        Map<?, ?> known = (Map<?, ?>) requireNonNull(tool.inputSchema().get("properties"));
        List<String> argv = new ArrayList<>(List.of(tool.name(), "--json"));
        List<String> trailing = new ArrayList<>(List.of("--"));
        arguments.forEach((name, value) -> {
            Map<?, ?> schema = (Map<?, ?>) known.get(name);
            if (schema == null) {
                throw BatonException.invalid(
                        tool.name() + " has no argument '" + name + "'", "Its arguments are " + known.keySet() + ".");
            }
            if (value == null) {
                return;
            }
            List<String> words = words(name, value, String.valueOf(schema.get("type")));
            if (TRAILING.contains(tool.name() + " " + name)) {
                trailing.addAll(words);
            } else if (name.equals("name")) {
                argv.add(terminal(words.getFirst()));
            } else {
                words.forEach(word -> argv.add("--" + name.replace('_', '-') + "=" + word));
            }
        });
        argv.addAll(trailing);
        return argv;
    }

    private static List<String> words(String name, Object value, String type) {
        List<String> words = switch (value) {
            case List<?> items
            when type.equals("array") -> items.stream().map(String::valueOf).toList();
            case Map<?, ?> entries
            when type.equals("object") ->
                entries.entrySet().stream()
                        .map(entry -> entry.getKey() + "=" + entry.getValue())
                        .toList();
            case List<?> _, Map<?, ?> _ ->
                throw BatonException.invalid("'" + name + "' must be of type " + type, "See the tool's input schema.");
            default -> List.of(value.toString());
        };
        if (words.stream().anyMatch(word -> word.contains("\0"))) {
            throw BatonException.invalid(
                    "'" + name + "' contains a NUL character", "Remove it; press that key as C-@.");
        }
        return words;
    }

    private static String terminal(String name) {
        if (name.startsWith("-")) {
            throw BatonException.invalid("the name '" + name + "' would be read as an option", "Choose another.");
        }
        return name;
    }
}
