package dev.baton.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.contract.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The files that Baton shares with a shell that it started. */
public final class ShellFiles implements Channel {
    /** What runs the next command file. One character, so that its echo can never wrap. */
    public static final String TRIGGER = "@";

    /** Ctrl-E and Ctrl-U, for anything half-typed. */
    static final String CLEAR_LINE = "\005\025";

    static final List<Input> RUN = List.of(new Input.Typed(CLEAR_LINE + TRIGGER + "\n"));
    static final String STATUS = "status";

    private static final int CAPTION_BYTES = 800;

    private final Dialect dialect;
    private final Path folder;
    private final Path statusFile;

    public ShellFiles(Dialect dialect, Path folder) {
        this.dialect = dialect;
        this.folder = folder;
        this.statusFile = folder.resolve(STATUS);
    }

    @Override
    public Dialect dialect() {
        return dialect;
    }

    @Override
    public Optional<ShellStatus> status() {
        try {
            // Bash overwrites the file in place, so a NUL ends the record and older bytes may follow.
            String text = new String(Files.readAllBytes(statusFile), UTF_8);
            return ShellStatus.parse(text.substring(0, Math.max(0, text.indexOf('\0'))));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    @Override
    public Instant statusTime() {
        return Instant.ofEpochMilli(statusFile.toFile().lastModified());
    }

    @Override
    public List<Input> stage(long run, byte[] command) {
        try {
            Files.write(
                    commandFile(run),
                    dialect == Dialect.BASH
                            ? command
                            : dialect.delivery(run, command, CAPTION_BYTES).getBytes(ISO_8859_1));
            return RUN;
        } catch (IOException e) {
            unstage(run);
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean unstage(long run) {
        return commandFile(run).toFile().delete();
    }

    private Path commandFile(long run) {
        return folder.resolve("command." + run);
    }
}
