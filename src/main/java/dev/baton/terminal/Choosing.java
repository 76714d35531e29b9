package dev.baton.terminal;

import dev.baton.contract.BackendKind;
import dev.baton.contract.Backends;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Placement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which backend holds a new terminal. */
final class Choosing {
    /** {@code fallback} says why it is not the one that {@code auto} prefers. */
    record Choice(
            BackendKind kind, Placement placement, @Nullable String fallback) {}

    private static final String AUTO = "auto";
    private static final String DOCTOR = " See what works with: baton doctor";

    private Choosing() {}

    /** Throws before anything starts if the backend that was asked for is unusable. */
    static Choice choose(
            Backends backends, @Nullable String asked, boolean here, Caller.Inheritance caller, Path directory) {
        Optional<BackendKind> named = named(asked, caller.environment());
        Optional<BackendKind> around = around(caller);
        if (here) {
            // Only the option outranks the session that they sit in: BATON_BACKEND is a mere default.
            BackendKind kind = named.filter(_ -> asked != null)
                    .or(() -> around)
                    .filter(backends.here()::containsKey)
                    .orElseThrow(() -> BatonException.unavailable(
                            "--here needs a call from inside tmux or Zellij, on that backend", "Leave out --here."));
            backends.backend(kind, Placement.HERE).check(caller.environment(), directory);
            return new Choice(kind, Placement.HERE, null);
        }
        List<BackendKind> candidates = named.map(List::of)
                .orElseGet(() -> Stream.concat(around.stream(), Arrays.stream(BackendKind.values()))
                        .distinct()
                        .toList());
        List<String> obstacles = new ArrayList<>();
        for (BackendKind kind : candidates) {
            try {
                backends.backend(kind, Placement.OWN).check(caller.environment(), directory);
                return new Choice(
                        kind,
                        Placement.OWN,
                        obstacles.isEmpty()
                                ? null
                                : "fell back to the " + kind.label() + " backend: " + String.join(", and ", obstacles));
            } catch (BatonException e) {
                if (kind == candidates.getLast()) {
                    throw new BatonException(e.code(), e.getMessage(), e.hint() + DOCTOR);
                }
                obstacles.add(e.getMessage());
            }
        }
        throw new AssertionError("there is always a candidate");
    }

    /** Empty for {@code auto}. */
    static Optional<BackendKind> named(@Nullable String asked, Environment environment) {
        return Optional.ofNullable(asked)
                .or(() -> environment.get("BATON_BACKEND"))
                .filter(name -> !name.equalsIgnoreCase(AUTO))
                .map(name -> Arrays.stream(BackendKind.values())
                        .filter(kind -> kind.label().equalsIgnoreCase(name))
                        .findFirst()
                        .orElseThrow(() -> BatonException.invalid(
                                "there is no backend '" + name + "'",
                                "Set --backend or BATON_BACKEND to auto, tmux, zellij or pty.")));
    }

    /** The multiplexer that the caller sits in. With one inside the other both sets of variables are there, so ancestry decides. */
    private static Optional<BackendKind> around(Caller.Inheritance caller) {
        boolean tmux = caller.environment().get("TMUX").isPresent();
        boolean zellij = caller.environment().get("ZELLIJ").isPresent();
        if (tmux && zellij) {
            for (Optional<ProcessHandle> process = ProcessHandle.of(caller.pid());
                    process.isPresent();
                    process = process.get().parent()) {
                String program = process.get().info().command().orElse("");
                if (program.endsWith("/zellij") || program.endsWith("/tmux")) {
                    return Optional.of(program.endsWith("/tmux") ? BackendKind.TMUX : BackendKind.ZELLIJ);
                }
            }
        }
        return Optional.ofNullable(tmux ? BackendKind.TMUX : zellij ? BackendKind.ZELLIJ : null);
    }
}
