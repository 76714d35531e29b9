package dev.baton.shell;

import dev.baton.contract.Environment;
import dev.baton.contract.Input;
import dev.baton.contract.Resources;
import dev.baton.contract.ShellWords;
import dev.baton.output.Mark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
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
                "-i");
    }

    /** Writes the shell's files, and returns the environment that makes it read them. */
    public Environment prepare(Environment inherited, String nonce) throws IOException {
        Path init = Resources.install(Bash.class, "bash-init.sh", folder);
        Files.createFile(statusFile);
        Files.createFile(folder.resolve("trap"));
        // A file of its own that keeps nothing: what a person types must lie nowhere, nested shells included.
        Path history = Files.createSymbolicLink(folder.resolve("history"), Path.of("/dev/null"));
        // Not --rcfile, with which Debian's bash also reads /etc/bash.bashrc.
        String bootstrap = ShellWords.join(List.of(".", init.toString(), folder.toString(), Mark.prefix(nonce)));
        return inherited
                .without(Set.of("TMOUT", "PS0", "PS1", "PS2"))
                .with(NO_PAGERS)
                .with(Map.of(
                        "HISTFILE",
                        history.toString(),
                        "PROMPT_COMMAND",
                        bootstrap,
                        "BASH_SILENCE_DEPRECATION_WARNING",
                        "1"));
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
