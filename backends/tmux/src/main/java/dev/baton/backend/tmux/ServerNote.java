package dev.baton.backend.tmux;

import dev.baton.contract.Processes;
import dev.baton.contract.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Which process Baton's tmux server is. It tells a dead server from one that only lost its socket. */
record ServerNote(long pid, String birth, TmuxProgram tmux) {
    private static final String FILE = "tmux.server";

    static void write(Path folder, long pid, TmuxProgram tmux) {
        Resources.replace(
                folder.resolve(FILE),
                pid + " " + Processes.birth(pid).orElse("-") + " " + tmux.major() + " " + tmux.minor() + " "
                        + tmux.file());
    }

    static Optional<ServerNote> read(Path folder) {
        try {
            String[] fields = Files.readString(folder.resolve(FILE)).split(" ", 5);
            TmuxProgram tmux =
                    new TmuxProgram(Path.of(fields[4]), Integer.parseInt(fields[2]), Integer.parseInt(fields[3]));
            return Optional.of(new ServerNote(Long.parseLong(fields[0]), fields[1], tmux));
        } catch (IOException | IndexOutOfBoundsException | NumberFormatException _) {
            return Optional.empty();
        }
    }

    boolean isAlive() {
        return Processes.birth(pid).filter(birth::equals).isPresent();
    }
}
