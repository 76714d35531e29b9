package dev.baton.detect;

import dev.baton.contract.Screen;
import dev.baton.detect.Evidence.Reader;
import dev.baton.detect.Question.Look;
import dev.baton.os.Tty;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Weighs the kernel's evidence against the screen. docs/interactive.md has the table that this implements. */
public final class Detector {
    /** Long enough for an event loop to have handled what it was given. */
    private static final Duration SETTLED = Duration.ofMillis(10);
    /** Longer than a round trip to a remote program, or a step of a progress report. */
    private static final Duration STILL = Duration.ofMillis(400);
    /** Longer than the timers that pace a program's work. */
    private static final Duration STALLED = Duration.ofSeconds(5);

    /**
     * How still the terminal is.
     *
     * @param quiet the time since the last output or input
     * @param answered whether output has come since the last input. If not, the screen shows the previous prompt.
     */
    public record Stillness(Duration quiet, boolean answered) {}

    public record Finding(Question question, Evidence evidence) {}

    private Detector() {}

    /** {@code first} is a fresh look by {@code probe}. */
    public static Optional<Finding> find(
            Evidence first, Probe probe, Supplier<Optional<Screen>> screen, Stillness stillness) {
        if (first.reader() == Reader.NONE
                || (first.reader() != Reader.SOLE && stillness.quiet().compareTo(SETTLED) < 0)) {
            return Optional.empty();
        }
        // The round trip for the screen also lets the backend deliver input that it still held.
        return screen.get()
                .map(shown -> Question.on(shown, first.hidesTyping(), first.program()))
                .filter(question -> convinces(first, question, stillness))
                .flatMap(question -> probe.look()
                        .filter(second -> second.reader() == first.reader()
                                && second.tty().equals(first.tty())
                                && second.activity().equals(first.activity()))
                        .map(second -> new Finding(question, second)));
    }

    static boolean convinces(Evidence evidence, Question question, Stillness stillness) {
        if (evidence.reader() == Reader.SOLE) {
            return true;
        }
        if (evidence.reader() == Reader.NONE || question.look() == Look.NOTHING) {
            return false;
        }
        Duration needed = needed(evidence, question);
        return stillness.quiet().compareTo(needed.equals(SETTLED) && !stillness.answered() ? STILL : needed) >= 0;
    }

    /** How long a screen that looks like a prompt has to stay still. */
    private static Duration needed(Evidence evidence, Question question) {
        Tty.State tty = evidence.tty();
        if (tty.relaying()) {
            return question.look() == Look.UNMISTAKABLE || question.kind() != Prompt.Kind.INPUT ? SETTLED : STILL;
        }
        // A program that has changed the terminal's modes did so to be typed at.
        if (!tty.echo() || !tty.canonical() || evidence.reader() == Reader.SHARED) {
            return SETTLED;
        }
        return evidence.reader() == Reader.TICKING ? STALLED : STILL;
    }
}
