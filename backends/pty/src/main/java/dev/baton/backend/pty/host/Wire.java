package dev.baton.backend.pty.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.contract.Input;
import dev.baton.contract.Turn;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Messages between a host and its clients: lists of words, of which the first is a {@link Word}.
 *
 * <p>Hosts outlive upgrades, so a word never changes its meaning, and a message only ever gains words at its end.
 */
public final class Wire {
    public enum Word {
        /** A connection's first message: it is the daemon's. The answer has the leader and the terminal's device. */
        CONTROL,
        /** A connection's first message: from here on it carries a person's keys and screen. */
        VIEW,
        STATE,
        WRITE,
        SCREEN,
        PASS,
        ANNOUNCE,
        WIPE,
        CLOSE,
        OK,
        /** It is another turn. */
        REFUSED,
        /** The program has too much unread input. */
        FULL,
        /** Sent to the daemon unasked: a person has moved the turn. */
        CHANGED
    }

    public record Message(Word word, List<String> arguments) {
        public static Message of(Word word, Object... arguments) {
            List<String> words = new ArrayList<>();
            for (Object argument : arguments) {
                if (argument instanceof List<?> several) {
                    several.forEach(one -> words.add(one.toString()));
                } else {
                    words.add(argument.toString());
                }
            }
            return new Message(word, words);
        }

        public String text(int index) {
            return arguments.get(index);
        }

        public int number(int index) {
            return Integer.parseInt(text(index));
        }

        public boolean flag(int index) {
            return Boolean.parseBoolean(text(index));
        }

        public Turn turn(int index) {
            return Turn.valueOf(text(index));
        }

        public List<String> from(int index) {
            return arguments.subList(index, arguments.size());
        }
    }

    private Wire() {}

    /** By its path from the current folder if that is shorter, since a socket's path has a low limit. */
    public static UnixDomainSocketAddress address(Path socket) {
        Path relative = Path.of("").toAbsolutePath().relativize(socket.toAbsolutePath());
        return UnixDomainSocketAddress.of(
                relative.toString().length() < socket.toString().length() ? relative : socket);
    }

    public static DataInputStream input(SocketChannel channel) {
        return new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel)));
    }

    public static void send(OutputStream to, Message message) throws IOException {
        List<String> words = new ArrayList<>(message.arguments());
        words.addFirst(message.word().name());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(new DataOutputStream(bytes), words);
        bytes.writeTo(to);
        to.flush();
    }

    public static Message receive(DataInputStream from) throws IOException {
        List<String> words = read(from);
        return new Message(Word.valueOf(words.removeFirst()), words);
    }

    static void write(DataOutputStream to, List<String> words) throws IOException {
        to.writeInt(words.size());
        for (String word : words) {
            byte[] bytes = word.getBytes(UTF_8);
            to.writeInt(bytes.length);
            to.write(bytes);
        }
    }

    static List<String> read(DataInputStream from) throws IOException {
        List<String> words = new ArrayList<>();
        for (int count = from.readInt(); count > 0; count--) {
            byte[] bytes = new byte[from.readInt()];
            from.readFully(bytes);
            words.add(new String(bytes, UTF_8));
        }
        return words;
    }

    /** An input as one word: a letter for its kind, and its text. */
    public static String encode(Input input) {
        return switch (input) {
            case Input.Typed(String text) -> "t" + text;
            case Input.Pasted(String text) -> "p" + text;
            case Input.CursorKey(char letter) -> "c" + letter;
        };
    }

    static Input decode(String word) {
        return switch (word.charAt(0)) {
            case 'p' -> new Input.Pasted(word.substring(1));
            case 'c' -> new Input.CursorKey(word.charAt(1));
            default -> new Input.Typed(word.substring(1));
        };
    }
}
