package dev.baton.detect;

import dev.baton.contract.TerminalId;
import org.jspecify.annotations.Nullable;

/**
 * A program's wait for input.
 *
 * @param evidence the best source that showed it
 * @param hint what to do instead of answering, for a prompt that is a person's to answer
 */
public record Prompt(
        String id,
        TerminalId terminal,
        Kind kind,
        String text,
        boolean sensitive,
        Evidence.Source evidence,
        @Nullable String hint) {
    public enum Kind {
        CONFIRMATION,
        CREDENTIAL,
        CHOICE,
        INPUT,
        PAGER
    }
}
