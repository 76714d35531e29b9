package dev.baton.backend.tmux;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * keys.conf for tmux 3.2, where a binding cannot pass on a key that it does not name.
 *
 * <p>So the common keys get a binding each. The first one also switches to a table without {@code Any}, through which
 * all others pass.
 */
final class NamedKeys {
    static final String LIMIT =
            "on tmux 3.2, a person's first key takes over but is lost if it is a character past U+052F, such as CJK";

    private static final String HOLD = "set key-table baton-held";
    private static final int LAST_CYRILLIC = 0x52f;
    private static final List<String> SPECIAL = List.of(
            "Up", "Down", "Left", "Right", "Home", "End", "PPage", "NPage", "IC", "DC", "F1", "F2", "F3", "F4", "F5",
            "F6", "F7", "F8", "F9", "F10", "F11", "F12");

    private NamedKeys() {}

    static String configuration(String keysConf) {
        String first = keysConf.replace("baton-call", "set key-table baton ; baton-call")
                .replace("baton-take", "baton-take ; " + HOLD);
        String held = first.replaceFirst("(?s)bind -T baton Any .*?\n}\n", "")
                .replace("bind -T baton ", "bind -T baton-held ");
        // The brackets of a paste have no name either.
        StringBuilder text = new StringBuilder(
                first + held + "set -s user-keys[2] \"\\e[200~\"\nset -s user-keys[3] \"\\e[201~\"\n");
        bind(text, "User2", "-H 1b 5b 32 30 30 7e");
        bind(text, "User3", "-H 1b 5b 32 30 31 7e");
        IntStream.rangeClosed('!', '~')
                .forEach(point ->
                        bind(text, TmuxSyntax.word(Character.toString(point)), "-H " + Integer.toHexString(point)));
        keys().forEach(key -> bind(text, key, key));
        return text.toString();
    }

    private static void bind(StringBuilder text, String key, String sent) {
        text.append(
                "bind -T baton -- " + key + " { baton-take ; " + HOLD + " ; baton-draft ; send-keys " + sent + " }\n");
        text.append("bind -T baton-held -- " + key + " { baton-take ; baton-draft ; send-keys " + sent + " }\n");
    }

    private static Stream<String> keys() {
        return Stream.of(
                        Stream.of(
                                "Space",
                                "Escape",
                                "BSpace",
                                "BTab",
                                "C-Space",
                                "'C-\\'",
                                "C-^",
                                "C-_",
                                "M-BSpace",
                                "M-Enter",
                                "M-."),
                        IntStream.rangeClosed('¡', LAST_CYRILLIC)
                                .filter(point -> Character.isLetter(point) || point < 0x100)
                                .mapToObj(Character::toString),
                        IntStream.rangeClosed('a', 'z')
                                .filter(letter -> letter != 'b' && letter != 'm')
                                .mapToObj(letter -> "C-" + (char) letter),
                        IntStream.rangeClosed('a', 'z').mapToObj(letter -> "M-" + (char) letter),
                        SPECIAL.stream().flatMap(key -> Stream.of(key, "C-" + key, "M-" + key, "S-" + key)))
                .flatMap(Function.identity());
    }
}
