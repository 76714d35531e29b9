package dev.baton.terminal;

import dev.baton.contract.Input;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Named keys, as xterm sends them. */
public final class KeyNames {
    private static final Map<String, Character> CURSOR_KEYS =
            Map.of("up", 'A', "down", 'B', "right", 'C', "left", 'D', "home", 'H', "end", 'F');
    private static final Map<String, String> OTHER_KEYS = table(
            "enter return=\r|tab=\t|escape esc=\033|space= |backspace bspace=\177|comma=,|btab s-tab=\033[Z|insert ic=\033[2~|delete del dc=\033[3~"
                    + "|pageup pgup ppage=\033[5~|pagedown pgdn npage=\033[6~|f1=\033OP|f2=\033OQ|f3=\033OR|f4=\033OS|f5=\033[15~|f6=\033[17~"
                    + "|f7=\033[18~|f8=\033[19~|f9=\033[20~|f10=\033[21~|f11=\033[23~|f12=\033[24~");
    private static final Pattern MODIFIED = Pattern.compile("(?i)(c|ctrl|m|alt)[-+](.+)");

    private KeyNames() {}

    public static Input parse(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (name.codePointCount(0, name.length()) == 1) {
            return new Input.Typed(name);
        }
        if (CURSOR_KEYS.containsKey(lower)) {
            return new Input.CursorKey(CURSOR_KEYS.get(lower));
        }
        if (OTHER_KEYS.containsKey(lower)) {
            return new Input.Typed(OTHER_KEYS.get(lower));
        }
        Matcher modified = MODIFIED.matcher(name);
        if (modified.matches() && name.length() < 32) {
            boolean control = lower.startsWith("c");
            Input key = parse(modified.group(2));
            if (key instanceof Input.CursorKey(char letter)) {
                return new Input.Typed("\033[1;" + (control ? 5 : 3) + letter);
            }
            if (key instanceof Input.Typed(String text) && (!control || text.matches("[ @-_a-z]"))) {
                return new Input.Typed(control ? Character.toString(text.charAt(0) & 0x1f) : "\033" + text);
            }
        }
        throw new IllegalArgumentException(
                "'" + name + "' is not a key. Keys are single characters, Enter, Tab, Escape, Space, Comma, Backspace,"
                        + " Delete, Insert, Up, Down, Left, Right, Home, End, PageUp, PageDown, BTab and F1 to F12, with C- or M- in front");
    }

    private static Map<String, String> table(String entries) {
        Map<String, String> table = new HashMap<>();
        for (String entry : entries.split("\\|", -1)) {
            String[] parts = entry.split("=", 2);
            Arrays.stream(parts[0].split(" ", -1)).forEach(name -> table.put(name, parts[1]));
        }
        return Map.copyOf(table);
    }
}
