package dev.baton.output;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Limits;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * Turns a terminal's bytes into edits of a {@link Page}, and picks out Baton's marks.
 *
 * <p>It leaves a sequence or character that is cut off unconsumed, to be offered again with more bytes. So the result
 * does not depend on how the stream was split, and every place where it stops is a place to resume from.
 */
final class StreamParser {
    interface MarkListener {
        /** The mark lies between these indexes of the buffer. Returns whether to go on. */
        boolean found(Mark mark, int from, int to);
    }

    private static final int INCOMPLETE = -1;
    private static final int ESC = 0x1b;
    private static final int BEL = 0x07;
    private static final int CAN = 0x18;
    private static final int SUB = 0x1a;
    private static final int DEL = 0x7f;
    /** A control sequence or mark is never longer, so no more than this is ever left unconsumed. */
    private static final int LONGEST_SEQUENCE = 256;

    private static final int BULK_BYTES = 2 * Limits.KIB;

    private final Page page;
    private final byte[] markPrefix;
    private final MarkListener listener;

    private boolean hidden;
    private boolean fullScreen;
    private boolean inString;
    private boolean stopped;
    private boolean queried;
    /** The last row of the prompt that is being hidden. */
    private @Nullable ByteArrayOutputStream prompt;
    /** How far the buffer has been searched for plain lines. */
    private int plainUpTo;

    private byte[] plain = new byte[0];

    StreamParser(Page page, String nonce, boolean fullScreen, MarkListener listener) {
        this.page = page;
        this.markPrefix = Mark.prefix(nonce).getBytes(US_ASCII);
        this.fullScreen = fullScreen;
        this.listener = listener;
    }

    boolean isFullScreen() {
        return fullScreen;
    }

    boolean isHidden() {
        return hidden;
    }

    /** Whether a program has asked the terminal for its cursor, size, status or identity. */
    boolean hasQueried() {
        return queried;
    }

    void hide(boolean hide) {
        if (!hide && prompt != null) {
            page.skip(new AttributedString(prompt.toString(UTF_8)).columnLength());
            prompt = null;
        }
        hidden = hide;
    }

    /** What is hidden from here on is a prompt, for which the page leaves room. */
    void measurePrompt() {
        prompt = new ByteArrayOutputStream();
    }

    void setFullScreen(boolean entered) {
        fullScreen = entered;
    }

    /** Returns how many bytes were consumed. */
    int parse(byte[] bytes, int length) {
        int at = 0;
        stopped = false;
        plainUpTo = 0;
        while (at < length && !stopped) {
            int next;
            if (bytes[at] == ESC) {
                next = escape(bytes, at, length);
            } else if (inString || hidden || fullScreen) {
                next = skip(bytes, at, length);
            } else if (at >= plainUpTo && length - at > BULK_BYTES && page.isOnFreshLine()) {
                next = plainLines(bytes, at, length);
            } else {
                next = text(bytes, at, length);
            }
            if (next == INCOMPLETE) {
                break;
            }
            at = next;
        }
        return at;
    }

    /** Most of a flood is lines of ASCII that scroll away untouched, so those skip the page in one copy. */
    private int plainLines(byte[] bytes, int from, int length) {
        if (plain.length < length) {
            plain = new byte[length];
        }
        byte[] copy = plain;
        int copied = 0;
        int at = from;
        for (int last = length - 1; at < last; at++) {
            byte b = bytes[at];
            if ((b >= ' ' && b != DEL) || b == '\t') {
                copy[copied++] = b;
            } else if (b == '\r' && bytes[at + 1] == '\n') {
                copy[copied++] = '\n';
                at++;
            } else {
                break;
            }
        }
        // Output that is seldom plain is not searched again at every line.
        plainUpTo = Math.max(at, from + BULK_BYTES);
        int kept = 0;
        for (; copied > 0 && (copy[copied - 1] != '\n' || kept < page.rows()); copied--, at--) {
            kept += copy[copied - 1] == '\n' ? 1 : 0;
        }
        if (copied > 0) {
            page.passOver(copy, copied);
        }
        // Each line that was given back had a carriage return too.
        return at - kept;
    }

    private int text(byte[] bytes, int from, int length) {
        int at = from;
        int seen = 0;
        while (at < length) {
            int b = bytes[at];
            if (b >= 0 && (b < ' ' ? b != '\t' : b == DEL)) {
                break;
            }
            seen |= b;
            at++;
        }
        if (at == from) {
            return control(bytes, at, length);
        }
        int end = at == length && seen < 0 ? endOfWholeCharacters(bytes, from, length) : at;
        if (end == from) {
            return INCOMPLETE;
        }
        page.print(bytes, from, end, seen >= 0);
        if (end + 1 < length && bytes[end] == '\r' && bytes[end + 1] == '\n') {
            page.newLine();
            return end + 2;
        }
        return end;
    }

    private int control(byte[] bytes, int at, int length) {
        switch (bytes[at]) {
            case '\r' -> {
                if (at + 1 == length) {
                    return INCOMPLETE;
                }
                if (bytes[at + 1] != '\n' && bytes[at + 1] != '\r') {
                    page.carriageReturn();
                }
            }
            case '\n', '\013', '\f' -> page.newLine();
            case '\b' -> page.moveRight(-1);
            default -> {}
        }
        return at + 1;
    }

    private int skip(byte[] bytes, int from, int length) {
        int at = from;
        while (at < length && bytes[at] != ESC) {
            byte b = bytes[at++];
            // A string that is never closed would swallow all that follows, so a line end closes it too.
            if (inString && (b == BEL || b == CAN || b == SUB || b == '\n')) {
                inString = false;
                break;
            }
            if (!inString && prompt != null) {
                measure(prompt, b);
            }
        }
        return at;
    }

    private static void measure(ByteArrayOutputStream row, byte b) {
        if (b == '\r' || b == '\n') {
            row.reset();
        } else if ((b < 0 || b >= ' ') && row.size() < BULK_BYTES) {
            row.write(b);
        }
    }

    private int escape(byte[] bytes, int from, int length) {
        inString = false;
        if (from + 1 == length) {
            return INCOMPLETE;
        }
        return switch (bytes[from + 1]) {
            case '[' -> controlSequence(bytes, from, length);
            case ']' -> operatingSystemCommand(bytes, from, length);
            case 'P', 'X', '^', '_', 'k' -> {
                inString = true;
                yield from + 2;
            }
            default -> shortEscape(bytes, from, length);
        };
    }

    private int shortEscape(byte[] bytes, int from, int length) {
        int last = span(bytes, from + 1, length, ' ', '/');
        if (last == length) {
            return INCOMPLETE;
        }
        if (bytes[last] < '0') {
            return last;
        }
        if (last == from + 1 && isDrawing()) {
            Controls.escape(page, (char) bytes[last]);
        }
        return last + 1;
    }

    private int controlSequence(byte[] bytes, int from, int length) {
        int last = span(bytes, from + 2, length, ' ', '?');
        if (last == length) {
            return INCOMPLETE;
        }
        if (bytes[last] < '@') {
            return last;
        }
        char command = (char) bytes[last];
        queried |= command == 'n' || command == 'c' || command == 'q' || command == 't';
        if (command != 'm') {
            String parameters = new String(bytes, from + 2, last - from - 2, US_ASCII);
            if (Controls.switchesScreen(parameters, command)) {
                fullScreen = command == 'h';
            } else if (isDrawing()) {
                Controls.sequence(page, parameters, command);
            }
        }
        return last + 1;
    }

    private int operatingSystemCommand(byte[] bytes, int from, int length) {
        int body = from + 2;
        int letter = body + markPrefix.length;
        int compared = Math.min(markPrefix.length, length - body);
        if (Arrays.equals(bytes, body, body + compared, markPrefix, 0, compared)) {
            int last = letter < length ? span(bytes, letter + 1, length, '0', '9') : length;
            if (last == length) {
                return INCOMPLETE;
            }
            Optional<Mark.Kind> kind = Mark.Kind.of(bytes[letter]);
            if (bytes[last] == BEL && kind.isPresent()) {
                long number = 0;
                for (int i = letter + 1; i < last; i++) {
                    number = number * 10 + bytes[i] - '0';
                }
                stopped = !listener.found(new Mark(kind.get(), number), from, last + 1);
                return last + 1;
            }
        }
        inString = true;
        return body;
    }

    private boolean isDrawing() {
        return !hidden && !fullScreen;
    }

    /** The index of the first byte outside the range, looking no further than a sequence can be long. */
    private static int span(byte[] bytes, int from, int length, char lowest, char highest) {
        int at = from;
        while (at < length && at < from + LONGEST_SEQUENCE && bytes[at] >= lowest && bytes[at] <= highest) {
            at++;
        }
        return at;
    }

    private static int endOfWholeCharacters(byte[] bytes, int from, int length) {
        for (int at = length - 1; at >= Math.max(from, length - 3); at--) {
            int leadingOnes = Integer.numberOfLeadingZeros(~bytes[at] & 0xff) - 24;
            if (leadingOnes != 1) {
                return leadingOnes <= 4 && at + leadingOnes > length ? at : length;
            }
        }
        return length;
    }
}
