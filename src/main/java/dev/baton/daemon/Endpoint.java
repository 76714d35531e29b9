package dev.baton.daemon;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.baton.config.Home;
import dev.baton.contract.Notes;
import dev.baton.contract.Resources;
import dev.baton.contract.Tokens;
import dev.baton.terminal.Scopes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/**
 * How to reach the daemon, published in a file that only its user can read.
 *
 * @param hello what a client says first, to prove that it could read the file
 * @param welcome the daemon's answer, which proves that the port is still the daemon's
 */
record Endpoint(int port, String hello, String welcome) {
    private static final int ANSWER_MILLIS = 2000;

    static Endpoint on(int port) {
        return new Endpoint(port, Tokens.random(16), Tokens.random(16));
    }

    static Optional<Endpoint> read(Home home) {
        return Notes.read(file(home), words -> {
            String[] fields = words[0].split(" ", 4);
            return new Endpoint(Integer.parseInt(fields[0]), fields[1], fields[2]);
        });
    }

    /** Whether a daemon answers at the published endpoint. */
    static boolean answers(Home home) {
        try (SocketChannel connection = read(home).flatMap(Endpoint::connect).orElse(null)) {
            return connection != null;
        } catch (IOException _) {
            return false;
        }
    }

    /** Empty unless the daemon that published this answers. */
    Optional<SocketChannel> connect() {
        try {
            SocketChannel channel = SocketChannel.open();
            boolean welcomed = false;
            try {
                Socket socket = channel.setOption(StandardSocketOptions.TCP_NODELAY, true)
                        .socket();
                socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), ANSWER_MILLIS);
                socket.setSoTimeout(ANSWER_MILLIS);
                socket.getOutputStream().write(helloBytes());
                welcomed = Arrays.equals(socket.getInputStream().readNBytes(welcomeBytes().length), welcomeBytes());
            } finally {
                if (!welcomed) {
                    channel.close();
                }
            }
            return welcomed ? Optional.of(channel) : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    byte[] helloBytes() {
        return (hello + "\n").getBytes(US_ASCII);
    }

    /** An empty line comes first, for the launcher to read with a timeout: in bash that costs a call per byte. */
    byte[] welcomeBytes() {
        return ("\n" + welcome + "\n").getBytes(US_ASCII);
    }

    /** The line ends with the variables that the launcher sends with every call. */
    void publish(Home home) {
        Resources.replace(
                file(home), port + " " + hello + " " + welcome + " " + String.join(" ", Scopes.VARIABLES) + "\n");
    }

    static void withdraw(Home home) throws IOException {
        Files.deleteIfExists(file(home));
    }

    private static Path file(Home home) {
        return home.run().resolve("endpoint");
    }
}
