package dev.baton.terminal;

import dev.baton.contract.BackendKind;
import dev.baton.contract.Placement;
import dev.baton.contract.TerminalId;
import dev.baton.detect.Prompt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A terminal as callers see it. While a person holds it, nothing here comes from its contents. */
public record TerminalStatus(
        TerminalId id,
        String name,
        BackendKind backend,
        Mode mode,
        State state,
        Owner owner,
        String scope,
        @Nullable Long pid,
        @Nullable String foreground,
        @Nullable String cwd,
        @Nullable Integer exitCode,
        @Nullable Prompt prompt,
        List<String> attach,
        @Nullable Handoff handoff,
        List<String> limits,
        Placement placement,
        @Nullable String fallback,
        @Nullable String shell,
        boolean nested) {
    public enum Mode {
        SHELL,
        PROGRAM
    }

    public enum Owner {
        AGENT,
        HUMAN
    }
}
