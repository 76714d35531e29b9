package dev.baton.backend.pty.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits what a person's terminal sends, one char per byte, into their keys and the terminal's own reports. */
final class Keys {
    static final String PASTE_START = "\033[200~";
    static final String PASTE_END = "\033[201~";

    sealed interface Event {}

    record Key(String bytes) implements Event {}

    /** A piece of a paste, in which no byte is a key of Baton's. */
    record Paste(String bytes, boolean first, boolean last) implements Event {}

    record Mouse(int button, int x, int y, boolean released) implements Event {}

    record Resize(int columns, int rows) implements Event {}

    private static final Pattern MOUSE = Pattern.compile("\033\\[<(\\d{1,4});(\\d{1,4});(\\d{1,4})([Mm])");
    private static final Pattern SIZE = Pattern.compile("\033\\[8;(\\d{1,4});(\\d{1,4})t");
    /** Focus changes, and answers to queries. */
    private static final Pattern REPORT =
            Pattern.compile("\033\\[(?:[IO]|[?>].*|.*[nty])|\033[\\]P].+", Pattern.DOTALL);

    private static final Pattern SEQUENCE = Pattern.compile(
            "\033(?:\\[[0-?]{0,64}[ -/]{0,2}[@-~]|[\\]P][^\007\033]{0,512}(?:\007|\033\\\\)|O.|[^\033])?",
            Pattern.DOTALL);
    private static final Pattern UNFINISHED = Pattern.compile("\033\\[[0-?]{0,64}");

    private String held = "";
    private boolean pasting;

    List<Event> read(byte[] bytes, int length) {
        String text = held + new String(bytes, 0, length, ISO_8859_1);
        held = "";
        List<Event> events = new ArrayList<>();
        for (int at = 0; at < text.length(); ) {
            at = pasting
                    ? paste(text, at, events)
                    : text.charAt(at) == '\033' ? sequence(text, at, events) : key(text, at, events);
        }
        return events;
    }

    private static int key(String text, int at, List<Event> events) {
        events.add(new Key(text.substring(at, at + 1)));
        return at + 1;
    }

    private int sequence(String text, int at, List<Event> events) {
        if (UNFINISHED.matcher(text).region(at, text.length()).matches()) {
            held = text.substring(at);
            return text.length();
        }
        Matcher found = SEQUENCE.matcher(text).region(at, text.length());
        String sequence = found.lookingAt() ? found.group() : "\033";
        Matcher mouse = MOUSE.matcher(sequence);
        Matcher size = SIZE.matcher(sequence);
        if (sequence.equals(PASTE_START)) {
            pasting = true;
            events.add(new Paste("", true, false));
        } else if (mouse.matches()) {
            events.add(new Mouse(
                    number(mouse, 1),
                    number(mouse, 2),
                    number(mouse, 3),
                    mouse.group(4).equals("m")));
        } else if (size.matches()) {
            events.add(new Resize(number(size, 2), number(size, 1)));
        } else if (!REPORT.matcher(sequence).matches()) {
            events.add(new Key(sequence));
        }
        return at + sequence.length();
    }

    private int paste(String text, int at, List<Event> events) {
        int end = text.indexOf(PASTE_END, at);
        if (end >= 0) {
            pasting = false;
            events.add(new Paste(text.substring(at, end), false, true));
            return end + PASTE_END.length();
        }
        int escape = text.lastIndexOf('\033');
        held = escape >= at && PASTE_END.startsWith(text.substring(escape)) ? text.substring(escape) : "";
        events.add(new Paste(text.substring(at, text.length() - held.length()), false, false));
        return text.length();
    }

    private static int number(Matcher match, int group) {
        return Integer.parseInt(match.group(group));
    }
}
