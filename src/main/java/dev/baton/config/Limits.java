package dev.baton.config;

import dev.baton.contract.BatonException;

/** Every bound that a user can meet. docs/contract.md lists them. */
public final class Limits {
    public static final int KIB = 1024;
    public static final int MIB = 1024 * KIB;

    public static final int NAME_LENGTH = 64;
    /** Keys, scopes, reasons, notes and patterns. */
    public static final int TEXT_LENGTH = 1000;

    public static final int COMMAND_BYTES = 8 * MIB;
    public static final int SEND_BYTES = MIB;
    public static final int REQUEST_BYTES = 16 * MIB;
    public static final int REPLY_BYTES = 16 * KIB;
    public static final int LARGEST_REPLY_BYTES = 128 * MIB;
    public static final long LOG_BYTES = 128L * MIB;
    public static final long SMALLEST_LOG_BYTES = MIB;
    public static final int TAIL_LINES = 1_000_000;
    public static final int TERMINALS = 1000;

    private Limits() {}

    /** Refuses a text that is empty, too long or not one printable line. */
    public static String requireLine(String what, String text, int longest) {
        if (text.isBlank()) {
            throw BatonException.invalid("the " + what + " is empty", "Give it some text.");
        }
        if (text.codePointCount(0, text.length()) > longest) {
            throw BatonException.invalid("the " + what + " is longer than " + longest + " characters", "Shorten it.");
        }
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw BatonException.invalid(
                    "the " + what + " has a line break or control character", "Use one line of printable text.");
        }
        return text;
    }
}
