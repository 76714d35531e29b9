package dev.baton.store;

import dev.baton.contract.BackendKind;
import dev.baton.contract.Placement;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What never changes about a terminal.
 *
 * @param fallback why the backend is not the one that was preferred
 * @param shell its dialect, or null for a program
 * @param forPerson whether it was opened for a person, private from its first byte
 * @param nonce tells its marks from output, and its processes from others
 */
public record TerminalRow(
        TerminalId id,
        String name,
        String scope,
        BackendKind backend,
        Placement placement,
        @Nullable String fallback,
        @Nullable String shell,
        boolean forPerson,
        String nonce,
        Size size,
        String directory,
        long logLimit,
        Instant openedAt) {
    public boolean isPersonsProgram() {
        return forPerson && shell == null;
    }

    public boolean isAdopted() {
        return placement == Placement.ADOPTED;
    }
}
