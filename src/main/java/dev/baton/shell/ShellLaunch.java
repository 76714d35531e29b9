package dev.baton.shell;

import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Resources;
import dev.baton.contract.ShellWords;
import dev.baton.output.Mark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How to start a shell so that it reads Baton's script, and the user's files only if they were asked for.
 *
 * @param program the words before its options
 */
public record ShellLaunch(Dialect dialect, List<String> program, boolean rc) {
    /** zsh reads no other name. */
    static final String INIT = ".zshenv";

    static final List<String> PAGERS = List.of(
            "PAGER", "GIT_PAGER", "MANPAGER", "SYSTEMD_PAGER", "GH_PAGER", "AWS_PAGER", "PSQL_PAGER", "BAT_PAGER");

    /** {@code shell} is a name or a path. It is the caller's own, which on macOS is often newer than the system's. */
    public static ShellLaunch find(String shell, boolean rc, Environment environment, Path directory) {
        String name = shell.replaceFirst(".*/", "");
        Dialect dialect = Dialect.named(name.matches("busybox( ash)?") ? "ash" : name)
                .orElseThrow(() -> BatonException.invalid(
                        "'" + shell + "' is not a shell that Baton knows",
                        "Give --shell bash, zsh, fish, dash, mksh, ash or sh, or the path of one."));
        String wanted = shell.contains("/") ? shell.replaceFirst(" ash$", "") : dialect.label();
        Path file = (wanted.equals("ash") ? environment.which("busybox", directory) : Optional.<Path>empty())
                .or(() -> environment.which(wanted, directory))
                .or(() -> Optional.of(Path.of("/bin/bash")).filter(_ -> wanted.equals("bash")))
                .orElseThrow(() -> BatonException.invalid(
                        "the shell '" + shell + "' is not installed, or not on PATH",
                        "Install it, or leave out --shell."));
        return new ShellLaunch(
                dialect, file.endsWith("busybox") ? List.of(file.toString(), "ash") : List.of(file.toString()), rc);
    }

    /** Whether anything can come before its first prompt. */
    public boolean printsAtStart() {
        return rc || dialect != Dialect.BASH;
    }

    public List<String> argv() {
        return Stream.of(
                        program,
                        dialect == Dialect.FISH && !rc ? List.of("--no-config") : List.<String>of(),
                        dialect.options())
                .flatMap(List::stream)
                .toList();
    }

    /** Writes the shell's files, and returns the environment that makes it read them. A {@code chosen} pager stays. */
    public Environment prepare(Path folder, Environment inherited, Set<String> chosen, String nonce)
            throws IOException {
        Files.writeString(
                folder.resolve(INIT),
                dialect == Dialect.BASH ? Resources.text(Dialect.class, "bash-init.sh") : dialect.script("own"));
        Files.createFile(folder.resolve(ShellFiles.STATUS));
        Files.createFile(folder.resolve("trap"));
        Map<String, String> settings = new HashMap<>();
        PAGERS.stream().filter(name -> !chosen.contains(name)).forEach(name -> settings.put(name, "cat"));
        // A file of its own that keeps nothing: what a person types must lie nowhere, nested shells included.
        settings.put(
                "HISTFILE",
                Files.createSymbolicLink(folder.resolve("history"), Path.of("/dev/null"))
                        .toString());
        return inherited
                .without(Set.of("TMOUT", "PS0", "PS1", "PS2"))
                .with(settings)
                .with(finding(folder))
                .with(Map.of(
                        "__baton_rc", startUp(inherited, settings),
                        "__baton_ENV", inherited.get("ENV").orElse(""),
                        "__baton_folder", folder.toString(),
                        "__baton_prefix", Mark.prefix(nonce)));
    }

    /** The variables by which it finds the script. */
    private Map<String, String> finding(Path folder) {
        String init = "$__baton_folder/" + INIT;
        return switch (dialect) {
            // Not --rcfile, with which Debian's bash also reads /etc/bash.bashrc. Not PROMPT_COMMAND where that can be
            // helped: as a shell's very first command it breaks PIPESTATUS for good. Apple's bash ignores ENV and needs
            // it.
            case BASH ->
                Map.of(
                        "ENV",
                        init,
                        "PROMPT_COMMAND",
                        ". \"" + init + "\"; __baton_at_prompt 0 &>/dev/null",
                        "BASH_SILENCE_DEPRECATION_WARNING",
                        "1");
            case ZSH -> Map.of("ZDOTDIR", folder.toString());
            case FISH -> Map.of();
            case DASH, ASH, SH -> Map.of("ENV", init);
            // It does not expand the value.
            case MKSH -> Map.of("ENV", folder.resolve(INIT).toString());
        };
    }

    /** Code that the script runs last. The user's files may not undo {@code settings}. */
    private String startUp(Environment inherited, Map<String, String> settings) {
        String before = switch (dialect) {
            case ZSH ->
                "unsetopt rcs; bindkey -e; PS1='%~ %# '; "
                        + inherited
                                .get("ZDOTDIR")
                                .map(theirs -> "ZDOTDIR=" + ShellWords.quote(theirs))
                                .orElse("unset ZDOTDIR")
                        + "\n";
            case DASH, MKSH, ASH, SH -> "PS1='${PWD##*/} $ '\n";
            // Its default prompt asks git each time.
            case FISH ->
                rc
                        ? ""
                        : "function fish_prompt; builtin printf '%s> ' $PWD; end; function fish_title; end; set -g fish_autosuggestion_enabled 0\n";
            case BASH -> "";
        };
        if (!rc) {
            return before;
        }
        List<String> files = switch (dialect) {
            case BASH -> List.of("/etc/bash.bashrc", "~/.bashrc");
            case ZSH -> List.of("${ZDOTDIR:-~}/.zshenv", "/etc/zshrc", "/etc/zsh/zshrc", "${ZDOTDIR:-~}/.zshrc");
            case MKSH -> List.of("\"${ENV:-$HOME/.mkshrc}\"");
            case DASH, ASH, SH -> List.of("\"${ENV-}\"");
            // It reads its own, before the script.
            case FISH -> List.of();
        };
        StringBuilder code = new StringBuilder(before);
        files.forEach(file -> code.append("if [ -r " + file + " ]; then . " + file + "; fi\n"));
        settings.forEach((name, value) -> code.append(dialect.assignment(name, value)));
        return code + (dialect == Dialect.FISH ? "set -g __baton_after H" : "set +e; unset TMOUT");
    }
}
