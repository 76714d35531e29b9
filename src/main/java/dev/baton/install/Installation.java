package dev.baton.install;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Home;
import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Resources;
import dev.baton.contract.ShellWords;
import dev.baton.contract.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Sets an agent CLI up with Baton's skill and MCP server, or takes them out again. */
public final class Installation {
    public enum Part {
        SKILL,
        MCP
    }

    public enum Step {
        ADD,
        UPDATE,
        REMOVE,
        /** It is as it should be. */
        NONE,
        /** Somebody else wrote or changed it. */
        KEEP
    }

    /** {@code entry} is the server's, as JSON. */
    public record Change(
            Part part, Step step, String path, @Nullable String entry) {}

    /** {@code text} is null to delete the file. */
    private record Edit(Change change, @Nullable String text) {}

    private static final int LARGEST_FILE = 64 * Limits.MIB;
    private static final String SIGNATURE = "\n<!-- baton install ";

    private final List<Edit> edits;

    /** Plans only: a file that cannot be edited is refused here, before any other has changed. */
    public Installation(Agent agent, boolean remove, Environment caller, Path directory, Path launcher, Home state) {
        Function<String, Optional<Path>> variable = name -> caller.get(name).map(directory::resolve);
        Path home = variable.apply("HOME")
                .orElseThrow(() -> BatonException.invalid(
                        "HOME is not set", "Set it to the folder that has the agent's settings."));
        boolean onPath =
                caller.which("baton", directory).map(Installation::real).equals(Optional.of(launcher));
        // An agent may start the server without the variables that chose this folder.
        Map<String, String> variables = state.root().equals(home.resolve(".local/state/baton"))
                ? Map.of()
                : Map.of("BATON_HOME", state.root().toString());
        edits = List.of(
                skill(agent.skill(variable, home), remove ? null : skillText(onPath ? null : launcher)),
                server(agent.settings(variable, home), remove ? null : agent.server(launcher, variables)));
    }

    public List<Change> changes() {
        return edits.stream().map(Edit::change).toList();
    }

    public void apply() {
        for (Edit edit : edits) {
            if (edit.change().step() != Step.NONE && edit.change().step() != Step.KEEP) {
                Path file = real(Path.of(edit.change().path()));
                try {
                    write(file, edit.text());
                } catch (IOException e) {
                    throw BatonException.invalid(
                            file + " cannot be written: " + e, "Check its folder's permissions, and run this again.");
                }
            }
        }
    }

    private static String skillText(@Nullable Path launcher) {
        String text = Resources.text(Installation.class, "/baton/SKILL.md")
                + (launcher == null
                        ? ""
                        : "\nHere `baton` is not on PATH. Call it as `" + ShellWords.quote(launcher.toString())
                                + "`.\n");
        return signed(text);
    }

    /** The signature tells a copy that nobody has changed since. */
    private static String signed(String text) {
        return text + SIGNATURE + Tokens.digest(text, 6) + " -->\n";
    }

    private static Edit skill(Path file, @Nullable String wanted) {
        String present = read(file);
        boolean ours = present.equals(signed(present.substring(0, Math.max(0, present.lastIndexOf(SIGNATURE)))));
        Step step = present.equals(requireNonNullElse(wanted, ""))
                ? Step.NONE
                : present.isEmpty() ? Step.ADD : !ours ? Step.KEEP : wanted == null ? Step.REMOVE : Step.UPDATE;
        return new Edit(new Change(Part.SKILL, step, file.toString(), null), wanted);
    }

    private static Edit server(SettingsFile settings, @Nullable ObjectNode wanted) {
        String text = read(settings.file);
        JsonNode present = settings.entry(text);
        JsonNode command = present.path("command");
        if (!present.isMissingNode()
                && !(command.isArray() ? command.path(0) : command).asString("").matches("(.*/)?baton")) {
            throw settings.refusal("has a server named baton that is some other program");
        }
        ObjectNode merged = wanted != null && present instanceof ObjectNode theirs ? merged(theirs, wanted) : wanted;
        Step step = present.equals(requireNonNullElse(merged, MissingNode.getInstance()))
                ? Step.NONE
                : merged == null ? Step.REMOVE : present.isMissingNode() ? Step.ADD : Step.UPDATE;
        String edited = step == Step.NONE ? text : settings.with(text, merged);
        boolean emptied = edited.matches("\\s*(\\{\\s*})?\\s*") && !Files.isSymbolicLink(settings.file);
        return new Edit(
                new Change(Part.MCP, step, settings.file.toString(), merged == null ? null : merged.toString()),
                emptied ? null : edited);
    }

    /** The person's additions stay. Which Baton it is, and where its state lies, are brought up to date. */
    private static ObjectNode merged(ObjectNode theirs, ObjectNode wanted) {
        ObjectNode merged = wanted.deepCopy().setAll(theirs.deepCopy()).set("command", wanted.get("command"));
        for (String name : List.of("env", "environment")) {
            if (merged.get(name) instanceof ObjectNode variables) {
                variables.remove("BATON_HOME");
                wanted.path(name)
                        .properties()
                        .forEach(variable -> variables.set(variable.getKey(), variable.getValue()));
            }
        }
        return merged;
    }

    private static String read(Path file) {
        try {
            if (Files.exists(file) && (!Files.isRegularFile(file) || Files.size(file) > LARGEST_FILE)) {
                throw new IOException("it is no file, or over " + LARGEST_FILE / Limits.MIB + " MiB");
            }
            return Files.exists(file) ? Files.readString(file) : "";
        } catch (IOException e) {
            throw BatonException.invalid(
                    file + " cannot be read as UTF-8 text: " + e, "Nothing was changed. Mend it, and run this again.");
        }
    }

    /** In one step and with its permissions, since the agent may be reading it. */
    private static void write(Path file, @Nullable String text) throws IOException {
        Path folder = requireNonNull(file.getParent());
        if (text == null) {
            Files.delete(file);
            if (folder.endsWith("skills/baton")) {
                folder.toFile().delete();
            }
            return;
        }
        Path draft = Files.writeString(Files.createTempFile(Files.createDirectories(folder), ".baton", null), text);
        if (Files.exists(file)) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** A link to a file, as a dotfile manager makes it, stays a link. */
    private static Path real(Path file) {
        try {
            return Files.isSymbolicLink(file) && Files.notExists(file)
                    ? file.resolveSibling(Files.readSymbolicLink(file))
                    : file.toRealPath();
        } catch (IOException _) {
            return file;
        }
    }
}
