package dev.baton.contract;

import java.nio.file.Path;
import java.util.List;

/**
 * A terminal to start.
 *
 * @param title what a person sees it called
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
        String umask,
        Size size,
        TerminalFiles files,
        String exitMark,
        boolean forPerson) {}
