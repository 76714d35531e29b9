package dev.baton.backend.tmux;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Splits a control-mode client's output into replies and notifications.
 *
 * <p>tmux frames each command by itself, and how many commands a line runs depends on its conditions and errors. So
 * every request is followed by a command that prints {@code terminator}, and a reply is all that came before it.
 */
final class ControlParser {
    private final String terminator;
    private final Consumer<Reply> replies;
    private final Consumer<String> notifications;

    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final List<String> reply = new ArrayList<>();
    private boolean failed;
    /** What follows {@code %begin} in the open block. Only the same words close it: a screen can show "%end". */
    private @Nullable String guard;

    ControlParser(String terminator, Consumer<Reply> replies, Consumer<String> notifications) {
        this.terminator = terminator;
        this.replies = replies;
        this.notifications = notifications;
    }

    void feed(byte[] bytes) {
        int start = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '\n') {
                line.write(bytes, start, i - start);
                accept(line.toString(UTF_8));
                line.reset();
                start = i + 1;
            }
        }
        line.write(bytes, start, bytes.length - start);
    }

    private void accept(String text) {
        if (guard == null) {
            if (text.startsWith("%begin ")) {
                guard = text.substring("%begin".length());
            } else {
                notifications.accept(text);
            }
        } else if (text.endsWith(guard) && (text.equals("%end" + guard) || text.equals("%error" + guard))) {
            failed |= text.startsWith("%error");
            guard = null;
        } else if (text.equals(terminator)) {
            replies.accept(new Reply(List.copyOf(reply), failed));
            reply.clear();
            failed = false;
        } else {
            reply.add(text);
        }
    }
}
