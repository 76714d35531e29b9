package dev.baton.backend.zellij;

import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Installed;
import dev.baton.contract.Notes;
import dev.baton.contract.OneShot;
import dev.baton.contract.Pause;
import dev.baton.contract.TerminalFiles;
import dev.baton.contract.TerminalId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * How to call one Zellij session. Its exit statuses prove little, so callers check the effect.
 *
 * @param directory where calls start, since a socket folder can be relative
 * @param variables those that decide where Zellij looks for the session
 */
record ZellijSession(Installed zellij, String name, Path directory, Map<String, String> variables) {
    static final String SOCKET_FOLDER = "ZELLIJ_SOCKET_DIR";
    static final String NAME = "ZELLIJ_SESSION_NAME";
    static final Installed.Requirement REQUIREMENT = new Installed.Requirement(
            "zellij", 0, 43, "Install Zellij 0.43 or newer: cargo install --locked zellij, or brew install zellij.");

    private static final List<String> LOCATING =
            List.of(SOCKET_FOLDER, "XDG_RUNTIME_DIR", "TMPDIR", "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME");
    private static final Pattern SESSION_MISSED = Pattern.compile("(?i)session .* not found|no active");
    private static final Duration LISTING_LIMIT = Duration.ofSeconds(2);

    /** The one that the caller sits in, or has named. */
    static ZellijSession ofCaller(Environment environment, Path directory) {
        String name = environment
                .get(NAME)
                .orElseThrow(() -> BatonException.unavailable(
                        "this call is in no Zellij session", "Call from inside one, or name one in " + NAME + "."));
        Map<String, String> variables = new HashMap<>();
        LOCATING.forEach(variable -> environment.get(variable).ifPresent(value -> variables.put(variable, value)));
        variables.computeIfPresent(
                SOCKET_FOLDER, (_, folder) -> directory.resolve(folder).toString());
        return new ZellijSession(REQUIREMENT.find(environment, directory), name, Path.of("/"), variables);
    }

    static Optional<ZellijSession> load(TerminalFiles files) {
        return Notes.read(note(files), words -> {
            Map<String, String> variables = new HashMap<>();
            for (int i = 4; i < words.length; i += 2) {
                variables.put(words[i], words[i + 1]);
            }
            return new ZellijSession(Installed.of(Path.of(words[0]), words[1]), words[2], Path.of(words[3]), variables);
        });
    }

    void save(TerminalFiles files) {
        List<Object> words = new ArrayList<>(List.of(zellij.file(), zellij.version(), name, directory));
        variables.forEach((variable, value) -> words.addAll(List.of(variable, value)));
        Notes.write(note(files), words.toArray());
    }

    /** Whether panes can be listed, and acted on by id. */
    boolean addressesPanes() {
        return zellij.isAtLeast(0, 44);
    }

    List<String> command(String... arguments) {
        return Stream.concat(Stream.of(zellij.file().toString()), Arrays.stream(arguments))
                .toList();
    }

    /** For a person, whose own variables are otherwise kept. It tries twice, for the reason in {@link #call}. */
    List<String> clientCommand(String... arguments) {
        List<String> argv = new ArrayList<>(
                List.of("/bin/sh", "-c", "cd \"$0\" && { env \"$@\" || exec env \"$@\"; }", directory.toString()));
        Optional.ofNullable(variables.get(SOCKET_FOLDER)).ifPresent(folder -> argv.add(SOCKET_FOLDER + "=" + folder));
        argv.addAll(command(arguments));
        return argv;
    }

    /** Zellij takes a session for absent if a broadcast reaches its probe before the answer. Nothing was done then. */
    OneShot call(String... arguments) {
        OneShot answer = OneShot.run(command(arguments), directory, variables, "");
        boolean missed = answer.failed()
                && SESSION_MISSED.matcher(answer.complaint() + answer.out()).find();
        return missed ? OneShot.run(command(arguments), directory, variables, "") : answer;
    }

    OneShot act(String... action) {
        return call(Stream.concat(Stream.of("--session=" + name, "action"), Arrays.stream(action))
                .toArray(String[]::new));
    }

    /** A terminal pane, since plugins have the same ids. */
    Optional<JsonNode> pane(Predicate<JsonNode> wanted) {
        List<JsonNode> panes = new ArrayList<>();
        // The listing sometimes comes back empty.
        Pause.until(LISTING_LIMIT, () -> {
            OneShot listing = act("list-panes", "--json");
            try {
                return listing.failed()
                        || panes.addAll(JsonMapper.shared()
                                .readTree(listing.out())
                                .valueStream()
                                .toList());
            } catch (JacksonException _) {
                return true;
            }
        });
        return panes.stream()
                .filter(pane -> !pane.path("is_plugin").asBoolean())
                .filter(wanted)
                .findFirst();
    }

    Optional<JsonNode> paneMarked(TerminalId id) {
        return pane(pane -> pane.path("terminal_command").asString("").endsWith(" " + id));
    }

    private static Path note(TerminalFiles files) {
        return files.folder().resolve("zellij.session");
    }
}
