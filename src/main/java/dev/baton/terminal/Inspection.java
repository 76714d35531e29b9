package dev.baton.terminal;

import dev.baton.contract.Pane;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.detect.Detector;
import dev.baton.detect.Evidence;
import dev.baton.detect.Foreground;
import dev.baton.detect.Probe;
import dev.baton.detect.Prompt;
import dev.baton.detect.Question;
import dev.baton.os.Proc;
import dev.baton.shell.Dialect;
import dev.baton.store.TerminalRow;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One close look at a terminal, with the kernel's evidence. While a person holds it, nothing is looked at.
 *
 * @param evidence null if there was no program to look at
 */
record Inspection(
        Terminal terminal,
        State state,
        @Nullable Prompt prompt,
        @Nullable Evidence evidence) {
    /** For a caller who has not been following the output. */
    static Inspection of(Terminal terminal) {
        Instant output = terminal.output().recording().modified();
        Instant input = terminal.lastInput().time();
        return of(
                terminal,
                Duration.between(
                        output.isAfter(input) ? output : input,
                        terminal.services().clock().instant()));
    }

    /** {@code quiet} is the time since the last output or input. */
    static Inspection of(Terminal terminal, Duration quiet) {
        State state = terminal.refresh();
        Optional<Probe> probe = terminal.probe()
                .filter(_ -> state == State.RUNNING && !terminal.ownership().isHuman());
        Evidence evidence = probe.flatMap(Probe::look).orElse(null);
        if (evidence == null || terminal.isTypingToShell()) {
            return new Inspection(terminal, state, null, evidence);
        }
        LastInput input = terminal.lastInput();
        if (evidence.reader() == Evidence.Reader.TICKING
                && input.mayBeUndecided(terminal.services().clock().instant(), quiet)) {
            return new Inspection(terminal, state, null, evidence);
        }
        Optional<Detector.Finding> finding = Detector.find(
                evidence,
                probe.get(),
                () -> terminal.pane().flatMap(pane -> pane.screen(Turn.AGENT, false)),
                new Detector.Stillness(quiet, terminal.output().recording().end() > input.offset()));
        // What waits may be the shell itself, back at its prompt since the first look.
        State now = finding.isPresent() ? terminal.refresh() : state;
        if (finding.isEmpty() || now != State.RUNNING) {
            return new Inspection(terminal, now, null, now == State.RUNNING ? evidence : null);
        }
        Question question = finding.get().question();
        TerminalId id = terminal.row().id();
        boolean sensitive = question.kind() == Prompt.Kind.CREDENTIAL;
        Prompt prompt = new Prompt(
                "p-" + Tokens.digest(id + " " + input.offset() + " " + question.text(), 5),
                id,
                question.kind(),
                question.text(),
                sensitive,
                evidence.source(),
                sensitive
                        ? "Let a person type it: baton handoff " + Refusals.word(terminal) + " --secret --reason TEXT"
                        : null);
        terminal.prompted(prompt);
        return new Inspection(terminal, State.WAITING, prompt, evidence);
    }

    /** From the files alone. */
    static Inspection brief(Terminal terminal) {
        return new Inspection(terminal, terminal.refresh(), null, null);
    }

    @Nullable
    String foreground() {
        if (terminal.ownership().isHuman()) {
            return null;
        }
        if (state == State.IDLE) {
            return dialect();
        }
        return evidence == null || evidence.program().isEmpty() ? null : evidence.program();
    }

    @Nullable
    String directory() {
        if (terminal.ownership().isHuman()) {
            return null;
        }
        Optional<String> reported;
        synchronized (terminal) {
            reported = terminal.shell().map(shell -> shell.status().directory());
        }
        // The shell's own word keeps symbolic links, but is only current at its prompt.
        Optional<String> current = (state == State.RUNNING || state == State.WAITING) && !isNested()
                ? Proc.SYSTEM.link(terminal.pid().orElse(0), "cwd")
                : Optional.empty();
        return current.or(() -> reported).orElse(terminal.row().directory());
    }

    /** Whether what has the terminal could be a shell other than Baton's own. */
    Foreground occupant() {
        Evidence seen = evidence;
        return seen == null
                ? Foreground.OTHER
                : terminal.pane()
                        .flatMap(pane -> pane.screen(Turn.AGENT, false))
                        .map(screen -> Foreground.of(seen, screen, Dialect::isOwn))
                        .orElse(Foreground.OTHER);
    }

    private @Nullable String dialect() {
        synchronized (terminal) {
            return terminal.shell().map(shell -> shell.dialect().label()).orElse(null);
        }
    }

    private boolean isNested() {
        synchronized (terminal) {
            return terminal.shells().isNested();
        }
    }

    TerminalStatus status() {
        TerminalRow row = terminal.row();
        Ownership ownership = terminal.ownership();
        return new TerminalStatus(
                row.id(),
                row.name(),
                row.backend(),
                row.shell() != null ? TerminalStatus.Mode.SHELL : TerminalStatus.Mode.PROGRAM,
                state,
                ownership.isHuman() ? TerminalStatus.Owner.HUMAN : TerminalStatus.Owner.AGENT,
                row.scope(),
                terminal.pid().stream().boxed().findFirst().orElse(null),
                foreground(),
                directory(),
                terminal.exitCode(),
                ownership.isHuman() ? null : prompt,
                terminal.pane().map(pane -> pane.attachCommand(false)).orElse(List.of()),
                ownership.view(),
                terminal.pane().map(Pane::limits).orElse(List.of()),
                row.placement(),
                row.fallback(),
                dialect(),
                isNested());
    }
}
