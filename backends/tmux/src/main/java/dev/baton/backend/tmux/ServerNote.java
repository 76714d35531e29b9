package dev.baton.backend.tmux;

import dev.baton.contract.Notes;
import dev.baton.contract.Processes;
import java.nio.file.Path;
import java.util.Optional;

/** Which process Baton's tmux server is. It tells a dead server from one that only lost its socket. */
record ServerNote(long pid, String birth, TmuxProgram tmux) {
    private static final String FILE = "tmux.server";

    static void write(Path folder, long pid, TmuxProgram tmux) {
        Notes.write(folder.resolve(FILE), pid, Processes.birth(pid).orElse("-"), tmux.file(), tmux.version());
    }

    static Optional<ServerNote> read(Path folder) {
        return Notes.read(
                folder.resolve(FILE),
                words -> new ServerNote(Long.parseLong(words[0]), words[1], TmuxProgram.noted(words[2], words[3])));
    }

    boolean isAlive() {
        return Processes.birth(pid).filter(birth::equals).isPresent();
    }
}
