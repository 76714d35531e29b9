package dev.baton.store;

import dev.baton.contract.BackendKind;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalId;
import java.time.Instant;

/**
 * What never changes about a terminal.
 *
 * @param shell whether it is a shell that takes runs, rather than a program
 * @param forPerson whether it was opened for a person, private from its first byte
 * @param nonce tells its marks from output, and its processes from others
 */
public record TerminalRow(
        TerminalId id,
        String name,
        String scope,
        BackendKind backend,
        boolean shell,
        boolean forPerson,
        String nonce,
        Size size,
        String directory,
        long logLimit,
        Instant openedAt) {}
