package dev.baton.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Pattern;
import dev.baton.config.Limits;
import java.util.ArrayList;
import java.util.List;

/** Looks for a pattern in each line of output, leaving out what is only the echo of input. */
public final class TextWatch implements TextSink {
    /** What a line editor's prompt ends with. */
    private static final java.util.regex.Pattern PROMPT =
            java.util.regex.Pattern.compile("^(?:\\S.{0,60}?)??(?:[>$#%)❯›]|\\.\\.\\.|\\]:) ");

    /** How much of a long line's previous piece is searched again with the next. */
    private static final int OVERLAP = Limits.KIB;

    private final Pattern pattern;
    private final List<String> sent;
    private final List<String> unechoed;
    private String unfinished = "";
    private boolean matched;

    /**
     * Watches output that may repeat the lines in {@code sent}.
     *
     * @param echoAhead whether their first echo is still unread. A line editor may repeat them later, after its prompt.
     */
    public TextWatch(Pattern pattern, List<String> sent, boolean echoAhead) {
        this.pattern = pattern;
        this.sent = sent;
        this.unechoed = new ArrayList<>(echoAhead ? sent : List.of());
    }

    @Override
    public void accept(byte[] text, int length, boolean ends) {
        if (!matched) {
            String line = unfinished + new String(text, 0, length, UTF_8);
            matched = pattern.matcher(withoutEcho(line, ends)).find();
            unfinished = ends ? "" : line.substring(Math.max(0, line.length() - OVERLAP));
        }
    }

    /** Whether anything has matched, the lines that the transcript still holds included. */
    public boolean matches(Transcript transcript) {
        TextWatch rest = new TextWatch(pattern, sent, false);
        rest.unechoed.addAll(unechoed);
        rest.unfinished = unfinished;
        transcript.preview((text, length, ends) -> {
            if (ends || length > 0) {
                rest.accept(text, length, ends);
            }
        });
        return matched || rest.matched;
    }

    private String withoutEcho(String line, boolean ends) {
        if (sent.isEmpty()) {
            return line;
        }
        if (!unechoed.isEmpty() && line.endsWith(unechoed.getFirst())) {
            return line.substring(0, line.length() - unechoed.removeFirst().length());
        }
        java.util.regex.Matcher prompt = PROMPT.matcher(line);
        if (prompt.find()) {
            String typed = line.substring(prompt.end());
            if (sent.stream().anyMatch(input -> ends ? input.equals(typed) : input.startsWith(typed))) {
                return prompt.group();
            }
        }
        return line;
    }
}
