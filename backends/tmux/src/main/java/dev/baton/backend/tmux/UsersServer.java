package dev.baton.backend.tmux;

import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Notes;
import dev.baton.contract.OneShot;
import dev.baton.contract.ShellWords;
import dev.baton.contract.TerminalFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A tmux server of the user's. Each line is one short call, since a control client would count as attached. */
record UsersServer(TmuxProgram program, String socket) implements Commander {
    private static final String NOTE = "tmux.user";

    /** The one that the caller's own tmux commands reach. */
    static UsersServer ofCaller(Environment environment, Path directory) {
        TmuxProgram tmux = TmuxProgram.find(environment, directory);
        Map<String, String> variables = new HashMap<>();
        Stream.of("TMUX", "TMUX_TMPDIR")
                .forEach(name -> environment.get(name).ifPresent(value -> variables.put(name, value)));
        OneShot answer = OneShot.run(
                List.of(tmux.file().toString(), "-u", "-N", "display-message", "-p", "#{socket_path}"),
                directory,
                variables,
                "");
        if (answer.failed()) {
            throw BatonException.unavailable(
                    "your tmux server cannot be reached: " + answer.complaint(),
                    "Call from inside it, or name its socket in TMUX.");
        }
        return new UsersServer(
                tmux, directory.resolve(answer.out().stripTrailing()).toString());
    }

    /** With the pane that was saved. */
    static <T> Optional<T> load(TerminalFiles files, BiFunction<UsersServer, String, T> use) {
        return Notes.read(
                files.folder().resolve(NOTE),
                words -> use.apply(new UsersServer(TmuxProgram.noted(words[0], words[1]), words[2]), words[3]));
    }

    void save(TerminalFiles files, String pane) {
        Notes.write(files.folder().resolve(NOTE), program.file(), program.version(), socket, pane);
    }

    /** The commands go through standard input, which has no size limit and shows in no process list. */
    @Override
    public Optional<Reply> send(String commands) {
        OneShot answer = OneShot.run(command("source-file", "-"), Path.of("/"), Map.of(), commands + "\n");
        if (!answer.failed()) {
            return Optional.of(new Reply(answer.out().lines().toList(), false));
        }
        return OneShot.run(command("list-sessions"), Path.of("/"), Map.of(), "").failed()
                ? Optional.empty()
                : Optional.of(
                        new Reply((answer.out() + answer.complaint()).lines().toList(), true));
    }

    @Override
    public Optional<Reply> ask(String commands) {
        return send(commands);
    }

    List<String> command(String... arguments) {
        return Stream.concat(Stream.of(program.file().toString(), "-u", "-N", "-S", socket), Arrays.stream(arguments))
                .toList();
    }

    /** From inside this server it moves the person to the pane, and from elsewhere runs {@code otherwise}. */
    List<String> visiting(String pane, List<String> otherwise) {
        return ShellWords.ifVariable("TMUX%%,*", socket, command("switch-client", "-t", pane), otherwise);
    }
}
