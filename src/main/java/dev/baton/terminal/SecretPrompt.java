package dev.baton.terminal;

import dev.baton.contract.Screen;
import dev.baton.contract.Tokens;
import dev.baton.detect.Evidence;
import dev.baton.detect.Question;
import dev.baton.os.ProcessStat;

/** Tells whether a prompt is still the one at which a person was asked for a secret, without keeping its text. */
final class SecretPrompt {
    private SecretPrompt() {}

    static String fingerprint(Screen screen, Evidence evidence) {
        String prompt = shown(screen);
        return prompt.length() + " " + digest(prompt, evidence);
    }

    /** Whether Enter would now give the secret to that prompt, and leave none of it to be shown later. */
    static boolean awaitsEnter(String fingerprint, Screen screen, Evidence evidence) {
        String line = shown(screen);
        int length = Integer.parseInt(fingerprint.substring(0, fingerprint.indexOf(' ')));
        // The kernel's echo can be wiped for good, but a line editor may show the answer again after Enter.
        return line.length() >= length
                && (line.length() == length || evidence.tty().canonical())
                && fingerprint.equals(length + " " + digest(line.substring(0, length), evidence));
    }

    static boolean showsAnswer(String fingerprint, Screen screen) {
        return !fingerprint.startsWith(shown(screen).length() + " ");
    }

    /** Without the marks that stand for a masked answer. */
    private static String shown(Screen screen) {
        return Question.lineAtCursor(screen).replaceAll("[*•●\\s]+$", "");
    }

    private static String digest(String prompt, Evidence evidence) {
        return Tokens.digest(
                prompt + " " + evidence.tty().echo() + " "
                        + evidence.foreground().stream().map(ProcessStat::pid).toList(),
                8);
    }
}
