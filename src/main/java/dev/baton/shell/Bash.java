package dev.baton.shell;

import dev.baton.contract.Environment;
import dev.baton.contract.Input;
import dev.baton.contract.Resources;
import dev.baton.output.Mark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One bash that runs bash-init.sh, and the files that Baton and it share. */
public final class Bash {
    /** The alias that runs the next command file. One character, so that its echo can never wrap. */
    public static final String TRIGGER = "@";

    /** Ctrl-E and Ctrl-U first, for anything half-typed. */
    public static final List<Input> RUN = List.of(new Input.Typed("\005\025" + TRIGGER + "\n"));

    /** Drops a half-typed or unfinished command in any editing mode, whatever traps are set. The prompt hook follows. */
    public static final List<Input> ABANDON_LINE = List.of(new Input.Typed("\033[7770~"));

    public static final List<Input> REDRAW = List.of(new Input.Typed("\014"));

    private static final Map<String, String> NO_PAGERS = Stream.of(
                    "PAGER",
                    "GIT_PAGER",
                    "MANPAGER",
                    "SYSTEMD_PAGER",
                    "GH_PAGER",
                    "AWS_PAGER",
                    "PSQL_PAGER",
                    "BAT_PAGER")
            .collect(Collectors.toUnmodifiableMap(name -> name, _ -> "cat"));

    private final Path folder;
    private final Path statusFile;

    public Bash(Path folder) {
        this.folder = folder;
        this.statusFile = folder.resolve("status");
    }

    /** The caller's bash, which on macOS is often newer than the system's. */
    public static List<String> argv(Environment environment, Path directory) {
        return List.of(
                environment.which("bash", directory).map(Path::toString).orElse("/bin/bash"),
                "--noprofile",
                "--norc",
                "--posix",
                "-i");
    }

    /** Writes the shell's files, and returns the environment that makes it read them. A {@code chosen} pager stays. */
    public Environment prepare(Environment inherited, Set<String> chosen, String nonce) throws IOException {
        Resources.install(Bash.class, "bash-init.sh", folder);
        Files.createFile(statusFile);
        Files.createFile(folder.resolve("trap"));
        // A file of its own that keeps nothing: what a person types must lie nowhere, nested shells included.
        Path history = Files.createSymbolicLink(folder.resolve("history"), Path.of("/dev/null"));
        Map<String, String> pagers = new HashMap<>(NO_PAGERS);
        pagers.keySet().removeAll(chosen);
        // Not --rcfile, with which Debian's bash also reads /etc/bash.bashrc. Not PROMPT_COMMAND where that can be
        // helped: as a shell's very first command it breaks PIPESTATUS for good. Apple's bash ignores ENV and needs it.
        String init = "$__baton_folder/bash-init.sh";
        return inherited
                .without(Set.of("TMOUT", "PS0", "PS1", "PS2"))
                .with(pagers)
                .with(Map.ofEntries(
                        Map.entry("HISTFILE", history.toString()),
                        Map.entry("ENV", init),
                        Map.entry("PROMPT_COMMAND", ". \"" + init + "\"; __baton_at_prompt 0 &>/dev/null"),
                        Map.entry("BASH_SILENCE_DEPRECATION_WARNING", "1"),
                        Map.entry("__baton_ENV", inherited.get("ENV").orElse("")),
                        Map.entry("__baton_folder", folder.toString()),
                        Map.entry("__baton_prefix", Mark.prefix(nonce))));
    }

    /** Empty before the shell has written it, or if it is caught writing. */
    public Optional<ShellStatus> status() {
        try {
            return ShellStatus.parse(Files.readAllBytes(statusFile));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    public Instant statusTime() {
        return Instant.ofEpochMilli(statusFile.toFile().lastModified());
    }

    /** Puts a command where the next {@link #RUN} finds it. */
    public void stage(long run, byte[] command) {
        try {
            Files.write(commandFile(run), command);
        } catch (IOException e) {
            unstage(run);
            throw new UncheckedIOException(e);
        }
    }

    /** Returns whether the command was there. */
    public boolean unstage(long run) {
        return commandFile(run).toFile().delete();
    }

    private Path commandFile(long run) {
        return folder.resolve("command." + run);
    }
}
