package dev.baton.smoke;

import dev.baton.conformance.RunCase;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The run cases that each shell's language can express. */
final class Languages {
    private static final Set<String> BASH_ONLY = Set.of("state-alias", "syntax-arrays-arithmetic");

    /** Their status for a syntax error is 1, or they lack a builtin or option. ash's line editor writes to standard output. */
    private static final Map<String, Set<String>> BEYOND = Map.of(
            "zsh", Set.of("unclosed-quote"),
            "mksh", Set.of("unclosed-quote", "unclosed-heredoc"),
            "dash", Set.of("strict-mode-success", "stdin-nothing-queued", "shadowed-builtins"),
            "ash", Set.of("shadowed-builtins", "stdout-redirected-by-exec"));

    /** These are fish as they stand. fish-cases.json has other kinds in its own words. */
    private static final Set<String> ALSO_FISH = Set.of(
            "semicolon-trailing",
            "bang-in-double-quotes",
            "tab-in-quotes",
            "long-line-5k",
            "is-a-terminal",
            "pager-git-log",
            "same-command-twice",
            "silent-then-output",
            "cr-shorter-and-erase",
            "cursor-up-redraw",
            "alternate-screen",
            "output-3000-lines",
            "output-wide-line",
            "utf8-in-command",
            "utf8-split-across-writes",
            "status-sigint-not-ignored",
            "stderr-interleaved",
            "tty-modes-changed");

    /** Of the cases about bash's state, those that mean the same in all its relatives. */
    private static final Set<String> PORTABLE_STATE = Set.of(
            "errexit-from-sourced-file",
            "allexport-exports-nothing-of-batons",
            "path-emptied",
            "hook-prints-lines",
            "late-reply-to-a-query",
            "trigger-in-output",
            "empty-command");

    private Languages() {}

    static Stream<RunCase> cases(String shell) {
        Stream<RunCase> all = RunCase.in("run-cases.json");
        if (shell.equals("fish")) {
            return Stream.concat(
                    all.filter(example -> ALSO_FISH.contains(example.id())), RunCase.in("fish-cases.json"));
        }
        return Stream.concat(
                all.filter(example -> shell.equals("bash")
                        || !(BASH_ONLY.contains(example.id())
                                || BEYOND.get(shell).contains(example.id()))),
                RunCase.in("shell-state-cases.json")
                        .filter(example -> PORTABLE_STATE.contains(example.id())
                                || example.id().equals("errexit-and-list")));
    }

    static String program(String shell) {
        return shell.equals("ash") ? "busybox" : shell;
    }
}
