package dev.baton.shell;

import dev.baton.contract.Input;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The two harmless lines that tell which shell is listening. Each answer begins with a token, in a form that the
 * line's own echo does not have.
 */
public record Greeting(String token) {
    /** Which shell answered. {@code earlier} is the token of the last time that it was identified, or empty. */
    public record Answer(Dialect dialect, boolean own, String earlier) {}

    /** Only fish reads the escape as a letter. */
    public List<Input> family() {
        return List.of(new Input.Typed(ShellFiles.CLEAR_LINE + " echo " + token + "\\x66\n"));
    }

    public Pattern familyAnswer() {
        return Pattern.compile(token + "(f|x66)");
    }

    /** It also leaves the token with the shell, and keeps later lines out of its history. */
    public List<Input> details(MatchResult family) {
        String line = family.group(1).equals("f")
                ? "set -g __baton_%1$s 1; echo %1$s\\:fish:(set -q __baton_folder; and echo own; or echo):\"$__baton_token\":"
                : "__baton_%1$s=1; echo %1$s\\:\"${BASH_VERSION+bash }${ZSH_VERSION+zsh }${KSH_VERSION-} ${BB_ASH_VERSION+ash }${0##*/}\"\\:${__baton_folder+own}\\:${__baton_token-}\\:;"
                        + " case ${BASH_VERSION+bash}${ZSH_VERSION+zsh} in bash) HISTCONTROL=ignorespace:${HISTCONTROL-};; zsh) setopt histignorespace;; *) unset HISTFILE;; esac";
        return List.of(new Input.Typed(" " + line.formatted(token) + "\n"));
    }

    public Pattern detailsAnswer() {
        return Pattern.compile(token + ":([^:\r\n]*):(own)?:(\\w*):");
    }

    public static Answer read(MatchResult details) {
        String clues = details.group(1);
        // A program's name can lie, as when sh is bash, so the variables come first.
        Dialect dialect = clues.contains("MIRBSD")
                ? Dialect.MKSH
                : Arrays.stream(clues.split("[ -]+", -1))
                        .flatMap(word -> Dialect.named(word).stream())
                        .findFirst()
                        .orElse(Dialect.SH);
        return new Answer(dialect, details.group(2) != null, details.group(3));
    }
}
