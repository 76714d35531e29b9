package dev.baton.backend.zellij;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.contract.Notes;
import dev.baton.contract.Processes;
import dev.baton.contract.TerminalFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The first process of a user's pane. Pane numbers start again with each session, so this is what identifies it. */
record PaneProcess(int pane, long pid, String birth, Path tty) {
    /** Zellij does not tell, so it is the server's child that was given the pane's number. That takes /proc. */
    static Optional<PaneProcess> find(ZellijSession session, int pane) {
        return ProcessHandle.allProcesses()
                .filter(process -> isServerOf(process, session))
                .flatMap(ProcessHandle::children)
                .filter(child -> fields(child, "environ").contains("ZELLIJ_PANE_ID=" + pane))
                .flatMap(child -> of(pane, child.pid()).stream())
                .findFirst();
    }

    static Optional<PaneProcess> load(TerminalFiles files) {
        return Notes.read(
                note(files),
                words -> new PaneProcess(
                        Integer.parseInt(words[0]), Long.parseLong(words[1]), words[2], Path.of(words[3])));
    }

    void save(TerminalFiles files) {
        Notes.write(note(files), pane, pid, birth, tty);
    }

    boolean isAlive() {
        return Processes.birth(pid).filter(birth::equals).isPresent();
    }

    private static boolean isServerOf(ProcessHandle process, ZellijSession session) {
        List<String> argv = fields(process, "cmdline");
        if (argv.size() < 3 || !argv.get(1).equals("--server") || !argv.get(2).endsWith("/" + session.name())) {
            return false;
        }
        // Sessions in other socket folders can have the same name.
        String folder = session.variables().get(ZellijSession.SOCKET_FOLDER);
        return folder == null
                ? fields(process, "environ").stream()
                        .noneMatch(variable -> variable.startsWith(ZellijSession.SOCKET_FOLDER + "="))
                : Path.of(argv.get(2)).startsWith(folder);
    }

    private static Optional<PaneProcess> of(int pane, long pid) {
        try {
            Path tty = Files.readSymbolicLink(Path.of("/proc/" + pid + "/fd/0"));
            return Processes.birth(pid).map(birth -> new PaneProcess(pane, pid, birth, tty));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private static List<String> fields(ProcessHandle process, String file) {
        try {
            return List.of(new String(Files.readAllBytes(Path.of("/proc/" + process.pid() + "/" + file)), UTF_8)
                    .split("\0", -1));
        } catch (IOException _) {
            return List.of();
        }
    }

    private static Path note(TerminalFiles files) {
        return files.folder().resolve("zellij.pane");
    }
}
