package dev.baton.backend.zellij;

import dev.baton.contract.BatonException;
import dev.baton.contract.Notes;
import dev.baton.contract.TerminalFiles;

/** Where a window's command found itself: its parent, which is Zellij's server, and its pane's number. */
record Origin(long server, String pane) {
    static Origin of(TerminalFiles files) {
        return Notes.read(files.folder().resolve("window.origin"), words -> {
                    String[] fields = words[0].strip().split(" ", 2);
                    return new Origin(Long.parseLong(fields[0]), fields[1]);
                })
                .orElseThrow(() -> BatonException.unavailable(
                        "Zellij did not tell the terminal's pane its id", "See what works with: baton doctor"));
    }
}
