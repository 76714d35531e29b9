package dev.baton.backend.zellij;

import java.util.List;

/** Makes a stream out of successive dumps of a pane, for which Zellij offers none. */
final class ScreenDiff {
    static final String OVERFLOW = "[baton: output left Zellij's scrollback here before it could be read]";

    /** A dump this long with nothing of the last one in it was not cleared, but has overflowed. */
    private static final int MORE_THAN_A_SCREEN = 200;

    private ScreenDiff() {}

    /** What was printed in between, as far as that can be told. Old lines may have left the top. */
    static String between(List<String> before, List<String> after) {
        int kept = 0;
        int unmatched = before.size();
        for (int dropped = 0; dropped < before.size() - kept && (kept == 0 || unmatched > 1); dropped++) {
            int same = 0;
            while (dropped + same < before.size()
                    && same < after.size()
                    && before.get(dropped + same).equals(after.get(same))) {
                same++;
            }
            if (same > kept) {
                kept = same;
                unmatched = before.size() - dropped - same;
            }
        }

        String rest = String.join("\r\n", after.subList(kept, after.size()));
        if (before.isEmpty() || kept == after.size()) {
            return rest;
        }
        if (kept == 0 && after.size() > MORE_THAN_A_SCREEN) {
            return "\r\n" + OVERFLOW + "\r\n" + rest;
        }
        if (unmatched != 1) {
            return "\r\n" + rest;
        }
        return rest.startsWith(before.getLast())
                ? rest.substring(before.getLast().length())
                : "\r\033[K" + rest;
    }
}
