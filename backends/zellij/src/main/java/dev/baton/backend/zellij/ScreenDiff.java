package dev.baton.backend.zellij;

import java.util.List;

/** Makes a stream out of successive dumps of a pane, for which Zellij offers none. */
final class ScreenDiff {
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
        if (unmatched != 1) {
            return "\r\n" + rest;
        }
        return rest.startsWith(before.getLast())
                ? rest.substring(before.getLast().length())
                : "\r\033[K" + rest;
    }
}
