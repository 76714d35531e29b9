package dev.baton.contract;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A terminal to start.
 *
 * @param title what a person sees it called
 * @param caller the environment as the caller had it, which tells what multiplexer they sit in
 * @param umask in octal
 * @param exitMark written to the terminal after the program's last output, once {@link TerminalFiles#exit()} is there
 * @param forPerson starts it unrecorded, in {@link Turn#REQUESTED}; after the program it closes on Enter
 */
public record Launch(
        TerminalId id,
        String title,
        List<String> argv,
        Path directory,
        Environment environment,
        Environment caller,
        String umask,
        Size size,
        TerminalFiles files,
        String exitMark,
        boolean forPerson) {
    /** A backend sets these in every pane, so pane.sh gets the wanted values under other names. */
    private static final List<String> OVERWRITTEN = List.of("SHELL", "TERM");

    /** The terminal's first process, which runs the program and reports on it. */
    public List<String> wrapper() {
        Path script = Resources.install(Launch.class, "pane.sh", files.folder());
        return Stream.concat(
                        Stream.of(
                                "/bin/bash",
                                "-p",
                                script.toString(),
                                files.folder().toString(),
                                directory.toString(),
                                umask,
                                exitMark,
                                forPerson ? "person" : "agent"),
                        argv.stream())
                .toList();
    }

    public Environment wrapperEnvironment() {
        Map<String, String> wanted = new HashMap<>();
        OVERWRITTEN.forEach(name -> environment.get(name).ifPresent(value -> wanted.put("_baton_" + name, value)));
        return environment.with(wanted);
    }
}
