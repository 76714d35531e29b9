package dev.baton.contract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A process's variables. They are bytes to the kernel and need not be UTF-8, so they pass through here unchanged. */
public final class Environment {
    /** One char per byte. */
    private final Map<String, String> variables;

    private Environment(Map<String, String> variables) {
        this.variables = variables;
    }

    /** From {@code NAME=value} entries. */
    public static Environment of(List<byte[]> entries) {
        Map<String, String> variables = new LinkedHashMap<>();
        for (byte[] bytes : entries) {
            String entry = new String(bytes, ISO_8859_1);
            int equals = entry.indexOf('=');
            if (equals > 0) {
                variables.put(entry.substring(0, equals), entry.substring(equals + 1));
            }
        }
        return new Environment(variables);
    }

    /** The variable's value, unless it is unset or empty. */
    public Optional<String> get(String name) {
        return Optional.ofNullable(variables.get(raw(name)))
                .filter(value -> !value.isEmpty())
                .map(value -> new String(value.getBytes(ISO_8859_1), UTF_8));
    }

    public Environment with(Map<String, String> added) {
        Map<String, String> changed = new LinkedHashMap<>(variables);
        added.forEach((name, value) -> changed.put(raw(name), raw(value)));
        return new Environment(changed);
    }

    public Environment without(Set<String> names) {
        Map<String, String> changed = new LinkedHashMap<>(variables);
        changed.keySet().removeAll(names);
        return new Environment(changed);
    }

    public List<byte[]> entries() {
        return variables.entrySet().stream()
                .map(variable -> (variable.getKey() + "=" + variable.getValue()).getBytes(ISO_8859_1))
                .toList();
    }

    /** The file that a shell in {@code directory} with this environment would run for {@code program}. */
    public Optional<Path> which(String program, Path directory) {
        Stream<Path> folders = program.contains("/")
                ? Stream.of(directory)
                : Arrays.stream(get("PATH")
                                .orElse("/usr/local/bin:/usr/bin:/bin")
                                .split(":", -1))
                        .map(directory::resolve);
        return folders.map(folder -> folder.resolve(program))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    private static String raw(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
