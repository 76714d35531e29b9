package dev.baton.backend.tmux;

import java.util.StringJoiner;

/** Builds the tmux commands that write a sequence of inputs to a pane. */
final class Keystrokes {
    /**
     * Three parts of one command line.
     *
     * @param prepare fills the buffers; it is kept outside any braces, which tmux 3.2 parses twice
     * @param write pastes and deletes them
     * @param discard only deletes them
     */
    record Commands(String prepare, String write, String discard) {}

    private final TmuxProgram tmux;
    private final String target;
    private final StringBuilder typed = new StringBuilder();
    private final StringBuilder prepare = new StringBuilder();
    private final StringJoiner write = new StringJoiner(" ; ");
    private final StringBuilder discard = new StringBuilder();
    private int buffers;

    Keystrokes(TmuxProgram tmux, String target) {
        this.tmux = tmux;
        this.target = target;
    }

    void type(String text) {
        if (text.equals("\0")) {
            // No buffer can hold a NUL.
            flush();
            write.add("copy-mode -q" + target).add("send-keys" + target + " -H 00");
        } else {
            typed.append(text);
        }
    }

    /** In copy mode a paste loses its brackets, so a person who has scrolled is taken out of it and put back. */
    void paste(String text, String scrolledTo) {
        flush();
        if (scrolledTo.isEmpty()) {
            buffer(text, "p");
        } else {
            write.add("copy-mode -q" + target);
            buffer(text, "p");
            write.add("copy-mode -e" + target).add("send-keys -X" + target + " goto-line " + scrolledTo);
        }
    }

    Commands finish() {
        flush();
        return new Commands(prepare.toString(), write.toString(), discard.toString());
    }

    private void flush() {
        buffer(typed.toString(), "");
        typed.setLength(0);
    }

    private void buffer(String text, String flags) {
        if (!text.isEmpty()) {
            String name = " -b baton" + buffers++;
            prepare.append("set-buffer")
                    .append(name)
                    .append(" -- ")
                    .append(TmuxSyntax.word(text))
                    .append(" ; ");
            write.add(tmux.exactPaste() + flags + name + target);
            discard.append("delete-buffer").append(name).append(" ; ");
        }
    }
}
