package dev.baton.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.contract.Input;
import dev.baton.contract.Resources;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kind of shell, and all that differs between them outside their scripts. */
public enum Dialect {
    BASH("bash-nested.sh", "--noprofile", "--norc", "--posix", "-i"),
    ZSH("zsh.zsh", "-d", "-i", "+v"),
    FISH(null, "--private", "-i", "-C", "source $__baton_folder/" + ShellLaunch.INIT),
    DASH(null, "-i", "+v"),
    MKSH("mksh.sh", "-i", "+v"),
    ASH("ash.sh", "-i", "+v"),
    /** Any other of the Bourne family. */
    SH(null, "-i", "+v");

    private static final int LONGEST_ASH_HISTORY = 256;

    private final @Nullable String part;
    private final String options;

    Dialect(@Nullable String part, String... options) {
        this.part = part;
        this.options = String.join("\0", options);
    }

    public static Optional<Dialect> named(String name) {
        return Arrays.stream(values())
                .filter(dialect -> dialect.label().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Whether a process's NUL-terminated arguments are those of a shell that Baton started, or of its subshell. */
    public static boolean isOwn(String commandLine) {
        return Arrays.stream(values()).anyMatch(dialect -> commandLine.endsWith("\0" + dialect.options + "\0"));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether its prompt takes the terminal out of line mode. */
    public boolean editsLines() {
        return this != DASH && this != SH;
    }

    /** Drops a half-typed or unfinished command. A new prompt follows. */
    public List<Input> abandonLine() {
        return List.of(new Input.Typed(
                switch (this) {
                    case BASH -> "\033[7770~";
                    case FISH -> "\035";
                    default -> "\003";
                }));
    }

    /** Lines that do nothing but push all others out of a history that cannot be cleared. It keeps no repeats. */
    public List<String> historyFiller() {
        return IntStream.range(0, this == ASH ? LONGEST_ASH_HISTORY : 0)
                .mapToObj(line -> line % 2 == 0 ? ":" : ": :")
                .toList();
    }

    /** Shows the prompt on a wiped screen. */
    public List<Input> redraw() {
        return this == BASH || this == ZSH || this == FISH
                ? List.of(new Input.Typed("\014"))
                : List.of(new Input.Typed("\n"));
    }

    /** The needless +v tells Baton's shell from one that a command started. */
    List<String> options() {
        return List.of(options.split("\0", -1));
    }

    /** {@code transport} is "own" or "nested". */
    String script(String transport) {
        return (this == FISH
                        ? Stream.of("fish.fish", transport + ".fish")
                        : Stream.of("portable.sh", part, transport + ".sh"))
                .filter(Objects::nonNull)
                .map(name -> Resources.text(Dialect.class, name))
                .collect(Collectors.joining());
    }

    /** A line of its language that sets a variable. */
    String assignment(String name, String value) {
        return this == FISH
                ? "set -g " + name + " '" + value.replace("\\", "\\\\").replace("'", "\\'") + "'\n"
                : name + "='" + value.replace("'", "'\\''") + "'\n";
    }

    /** Code that hands a command to its script, one char per byte. The caption is what a watching person sees. */
    String delivery(long run, byte[] command, int captionLength) {
        String caption = new String(command, 0, Math.min(command.length, captionLength), UTF_8)
                .strip()
                .replaceAll("[\\p{Cc}&&[^\n]]", " ")
                .replace("\n", "\033E  ");
        return assignment("__baton_text", new String(command, ISO_8859_1))
                + assignment("__baton_caption", new String(caption.getBytes(UTF_8), ISO_8859_1))
                + assignment("__baton_number", Long.toString(run));
    }
}
