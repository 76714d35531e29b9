package dev.baton.events;

import dev.baton.contract.TerminalId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened. It carries no text from the terminal.
 *
 * @param exitCode for {@link Type#DONE} and {@link Type#EXITED}
 * @param kind of prompt, for {@link Type#WAITING}
 */
public record Event(
        Instant time,
        Type type,
        TerminalId terminal,
        String name,
        String scope,
        @Nullable Integer exitCode,
        @Nullable Enum<?> kind) {
    public enum Type {
        OPENED,
        RUNNING,
        WAITING,
        DONE,
        REQUESTED,
        HELD,
        RETURNED,
        EXITED,
        LOST,
        CLOSED
    }
}
