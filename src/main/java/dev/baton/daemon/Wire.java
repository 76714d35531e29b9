package dev.baton.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Limits;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.security.MessageDigest;

/** One launcher's connection: NUL-terminated fields in, NUL-terminated frames out. */
final class Wire {
    private static final int HANDSHAKE_MILLIS = 5000;

    private final SocketChannel channel;
    private final ByteBuffer received = ByteBuffer.allocate(4 * Limits.KIB).flip();
    private final ByteArrayOutputStream unsent = new ByteArrayOutputStream();
    private boolean unacknowledged;

    Wire(SocketChannel channel) {
        this.channel = channel;
    }

    /** Returns whether the client knew the cookie. One that does not is told nothing. */
    boolean isGreetedBy(Endpoint endpoint) throws IOException {
        byte[] hello = endpoint.helloBytes();
        channel.socket().setSoTimeout(HANDSHAKE_MILLIS);
        return MessageDigest.isEqual(hello, channel.socket().getInputStream().readNBytes(hello.length));
    }

    void welcome(Endpoint endpoint) throws IOException {
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
        write(endpoint.welcomeBytes());
    }

    byte[] field() throws IOException {
        return upTo((byte) 0);
    }

    String text() throws IOException {
        return new String(field(), UTF_8);
    }

    /** What comes before the next {@code end}. */
    byte[] upTo(byte end) throws IOException {
        ByteArrayOutputStream field = new ByteArrayOutputStream();
        while (field.size() <= Limits.REQUEST_BYTES) {
            int start = received.position();
            int at = start;
            while (at < received.limit() && received.get(at) != end) {
                at++;
            }
            field.write(received.array(), start, at - start);
            if (at < received.limit()) {
                received.position(at + 1);
                return field.toByteArray();
            }
            fill();
        }
        throw new IOException("a field is longer than any launcher sends");
    }

    void frame(char type, byte[] payload) {
        unsent.write(type);
        unsent.writeBytes(payload);
        unsent.write(0);
    }

    void frame(char type, String payload) {
        frame(type, payload.getBytes(UTF_8));
    }

    void flush() throws IOException {
        if (unsent.size() > 0) {
            write(unsent.toByteArray());
            unsent.reset();
        }
    }

    void write(byte[] bytes) throws IOException {
        // In slices, since the JDK keeps a native buffer as large as the largest write.
        for (int at = 0; at < bytes.length; ) {
            at += channel.write(ByteBuffer.wrap(bytes, at, Math.min(bytes.length - at, 128 * Limits.KIB)));
        }
        unacknowledged = false;
    }

    /** Between requests a launcher says nothing, so anything but silence means that it has ended. */
    boolean isClosed() {
        try {
            channel.configureBlocking(false);
            int count = channel.read(ByteBuffer.allocate(1));
            channel.configureBlocking(true);
            return count != 0;
        } catch (IOException _) {
            return true;
        }
    }

    private void fill() throws IOException {
        if (unacknowledged) {
            // Bash cannot turn Nagle's algorithm off, so it holds the rest back for 40 ms unless an empty frame
            // answers.
            unsent.write(0);
        }
        flush();
        if (channel.read(received.clear()) < 0) {
            throw new EOFException();
        }
        received.flip();
        unacknowledged = true;
    }
}
