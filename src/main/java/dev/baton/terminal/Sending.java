package dev.baton.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Input;
import dev.baton.contract.Pane;
import dev.baton.contract.Screen;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.contract.WriteOutcome;
import dev.baton.detect.Prompt;
import dev.baton.detect.Question;
import dev.baton.os.Tty;
import dev.baton.store.KeyStore;
import dev.baton.store.Place;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Types to whatever has a terminal, and returns its answer. */
public final class Sending {
    /**
     * Text, then keys.
     *
     * @param paste pastes even where the text would be typed: one line to a full-screen program
     * @param ifScreen the hash of the screen that the caller is answering
     */
    public record Request(
            Address address,
            String text,
            boolean paste,
            List<Input> keys,
            @Nullable String ifScreen,
            @Nullable String key,
            Duration timeout,
            int maxBytes) {}

    private static final String END_OF_PASTE = "\033[201~";
    private static final Pattern LINE_END = Pattern.compile("[\r\n\003\004]");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}&&[^\t\r\n]]");

    private final Registry registry;
    private final KeyStore keys;

    Sending(Registry registry, KeyStore keys) {
        this.registry = registry;
        this.keys = keys;
    }

    public Progress send(Request request, Caller caller) {
        check(request);
        Terminal terminal = registry.get(request.address());
        Vigil vigil;
        boolean secret = false;
        synchronized (terminal) {
            Refusals.requireAgents(terminal);
            Place from = terminal.bookmark().unread();
            Optional<KeyStore.Call> first =
                    Optional.ofNullable(request.key()).flatMap(key -> firstCall(terminal, key, request));
            if (first.isPresent()) {
                if (!first.get().written()) {
                    throw Refusals.uncertain(terminal, "the first call with this key was cut off");
                }
                from = first.get().start();
                if (first.get().finish() > 0) {
                    return Reading.between(terminal, from, first.get().finish(), request.maxBytes());
                }
            } else {
                secret = write(terminal, request);
            }
            boolean consumes = terminal.isOwnedBy(request.address());
            vigil = new Vigil(
                    new Vigil.Subject(terminal, from, terminal.activeRun().orElse(null), Vigil.After.SEND, consumes),
                    new Goal(Goal.Until.IDLE, null, request.timeout(), request.maxBytes()),
                    caller);
        }
        long written = terminal.lastInput().offset();
        try {
            Progress progress = vigil.await();
            if (request.key() != null && !caller.isGone()) {
                keys.sendFinished(
                        terminal.row().id(), request.key(), progress.cursor().offset());
            }
            return progress;
        } finally {
            if (secret && !request.text().isBlank()) {
                // Some programs ask for a secret with the echo on.
                terminal.output().recording().eraseEcho(written, request.text().strip());
            }
        }
    }

    /** Returns whether it answered a credential prompt. */
    private boolean write(Terminal terminal, Request request) {
        boolean atPrompt = Refusals.requireWritable(terminal) == State.IDLE;
        if (terminal.identifying().get()) {
            throw Refusals.busy(terminal);
        }
        Screen screen = terminal.pane()
                .flatMap(pane -> pane.screen(Turn.AGENT, false))
                .orElseThrow(() -> Refusals.afterRefusal(terminal));
        if (request.ifScreen() != null && !request.ifScreen().equalsIgnoreCase(screen.hash())) {
            throw new BatonException(
                    ErrorCode.SCREEN_CHANGED,
                    "the screen of " + Refusals.quoted(terminal) + " has changed, so nothing was sent",
                    "Look again with: baton snapshot " + Refusals.word(terminal));
        }
        Pane pane = terminal.pane().orElseThrow();
        Tty.State tty = new Tty(pane.tty()).state().orElseThrow(() -> Refusals.afterRefusal(terminal));
        boolean secret = terminal.lastInput().inSecret()
                || Question.on(screen, tty.canonical() && !tty.echo(), "").kind() == Prompt.Kind.CREDENTIAL;
        String typed = request.text()
                + request.keys().stream()
                        .map(key -> key instanceof Input.Typed(String text) ? text : "")
                        .collect(Collectors.joining());
        int unfinished = tty.canonical() ? checkLines(terminal, typed) : 0;

        TerminalId id = terminal.row().id();
        if (request.key() != null) {
            keys.add(
                    id,
                    request.key(),
                    secret ? digest(terminal, null) : digest(terminal, request),
                    terminal.bookmark().unread(),
                    0);
        }
        long logEnd = terminal.output().recording().end();
        WriteOutcome outcome = new WriteOutcome.Refused();
        try {
            outcome = pane.write(Turn.AGENT, inputs(request, screen));
        } finally {
            if (outcome instanceof WriteOutcome.Refused && request.key() != null) {
                keys.remove(id, request.key());
            }
        }
        if (outcome instanceof WriteOutcome.Refused) {
            throw Refusals.afterRefusal(terminal);
        }
        terminal.shell().ifPresent(shell -> shell.typed(entersLine(request)));
        terminal.shells().typed(atPrompt ? typed : "");
        terminal.wrote(new LastInput(
                secret
                        ? List.of()
                        : request.text().lines().filter(line -> !line.isBlank()).toList(),
                unfinished,
                typed.endsWith("\033"),
                secret && !LINE_END.matcher(typed).find(),
                logEnd,
                terminal.services().clock().instant()));
        if (outcome instanceof WriteOutcome.Uncertain(String cause)) {
            throw Refusals.uncertain(terminal, cause);
        }
        if (request.key() != null) {
            keys.sendWritten(id, request.key());
        }
        return secret;
    }

    /**
     * A paste keeps a line editor from indenting, completing or running text before it is whole. But a final line
     * break is meant as Enter, control characters as keys, and one line to a full-screen program as its commands.
     */
    private static List<Input> inputs(Request request, Screen screen) {
        String text = request.text();
        String body = body(text);
        boolean oneLine = body.lines().count() <= 1;
        boolean pasted = request.paste()
                || !oneLine
                || !(screen.fullScreen() || CONTROL.matcher(body).find());
        List<Input> inputs = new ArrayList<>();
        inputs.add(pasted && !body.isEmpty() ? new Input.Pasted(body) : new Input.Typed(body));
        inputs.add(new Input.Typed(text.substring(body.length())));
        inputs.addAll(request.keys());
        return inputs;
    }

    private static String body(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return text.substring(0, end);
    }

    private static boolean entersLine(Request request) {
        return body(request.text()).length() < request.text().length()
                || request.keys().stream()
                        .anyMatch(key ->
                                key instanceof Input.Typed(String text) && (text.equals("\r") || text.equals("\n")));
    }

    /** The kernel would cut a long line without a word. Returns the length of the line left unfinished. */
    private static int checkLines(Terminal terminal, String typed) {
        int length = 0;
        int carried = terminal.lastInput().unfinished();
        for (String line : LINE_END.split(typed, -1)) {
            length = carried + line.getBytes(UTF_8).length;
            carried = 0;
            if (length > Tty.LONGEST_LINE) {
                throw BatonException.invalid(
                        "a line of " + length + " bytes would be cut: " + Refusals.quoted(terminal)
                                + " reads lines of at most " + Tty.LONGEST_LINE + ", so nothing was sent",
                        "Send shorter lines, or give the program a file.");
            }
        }
        return length;
    }

    /** A secret leaves no digest, so any later call with its key is taken for a repeat. */
    private Optional<KeyStore.Call> firstCall(Terminal terminal, String key, Request request) {
        return keys.find(terminal.row().id(), key, Set.of(digest(terminal, request), digest(terminal, null)));
    }

    private static String digest(Terminal terminal, @Nullable Request request) {
        return Tokens.digest(
                terminal.row().nonce() + " send " + (request == null ? "" : request.keys() + " " + request.text()), 16);
    }

    private static void check(Request request) {
        if (request.key() != null) {
            Limits.requireLine("key", request.key(), Limits.TEXT_LENGTH);
        }
        if (request.text().isEmpty() && request.keys().isEmpty()) {
            throw BatonException.invalid("there is nothing to send", "Give text, --enter or --keys.");
        }
        if (request.text().getBytes(UTF_8).length > Limits.SEND_BYTES) {
            throw BatonException.invalid(
                    "the text is longer than " + Limits.SEND_BYTES / Limits.MIB + " MiB",
                    "Give the program a file instead.");
        }
        if (request.text().contains(END_OF_PASTE) || request.text().contains("\0")) {
            throw BatonException.invalid(
                    "the text contains a NUL or an end-of-paste sequence, so it would not stay text",
                    "Remove it, or send keys with --keys.");
        }
    }
}
