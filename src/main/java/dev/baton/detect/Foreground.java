package dev.baton.detect;

import dev.baton.contract.Screen;
import dev.baton.os.Proc;
import dev.baton.os.ProcessStat;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Whether what has a terminal could be a shell. */
public enum Foreground {
    /** An interactive shell on this machine. */
    SHELL,
    /** A program that may lead to one. */
    RELAY,
    OTHER;

    private static final Set<String> SHELLS =
            Set.of("bash", "sh", "dash", "zsh", "fish", "ksh", "mksh", "ash", "busybox");
    private static final Set<String> RELAYS = Set.of(
            "ssh",
            "mosh-client",
            "telnet",
            "adb",
            "docker",
            "podman",
            "kubectl",
            "lxc",
            "sudo",
            "su",
            "doas",
            "script",
            "socat");
    private static final Pattern ONLY_OPTIONS = Pattern.compile("[^\0]*\0(?:a?sh\0)?(?:[-+][^\0]*\0)*");
    private static final Pattern REPL = Pattern.compile(
            "(?:>{3}|\\.{3}>?|\\(\\w+\\)|In \\[\\d+]:|(?:sqlite|mysql|irb|MariaDB|redis|s?ftp|lua|ghci|scala|jshell)\\b.*>|\\w+=[#>]|>) .*");

    /** {@code own} tells the arguments of Baton's own shell, which is at work and not at a prompt. */
    public static Foreground of(Evidence evidence, Screen screen, Predicate<String> own) {
        if (screen.fullScreen()) {
            return OTHER;
        }
        if (isInteractiveShell(evidence)) {
            return own.test(commandLine(evidence)) ? OTHER : SHELL;
        }
        boolean relay = evidence.tty().relaying()
                || (RELAYS.contains(evidence.program())
                        && evidence.foreground().stream().map(ProcessStat::name).allMatch(RELAYS::contains));
        return relay && !REPL.matcher(Question.lineAtCursor(screen)).matches() ? RELAY : OTHER;
    }

    /** One that runs a script has arguments other than options, and edits no line. */
    public static boolean isInteractiveShell(Evidence evidence) {
        if (!SHELLS.contains(evidence.program())) {
            return false;
        }
        String argv = commandLine(evidence);
        return ONLY_OPTIONS.matcher(argv).matches() || argv.contains("\0-i\0") || argv.contains("\0--rcfile\0");
    }

    private static String commandLine(Evidence evidence) {
        return evidence.actor()
                .flatMap(process -> Proc.SYSTEM.text(process.pid(), "cmdline"))
                .orElse("");
    }
}
