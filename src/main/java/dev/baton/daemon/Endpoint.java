package dev.baton.daemon;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.baton.config.Home;
import dev.baton.contract.Resources;
import dev.baton.contract.Tokens;
import dev.baton.terminal.Scopes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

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

    /** Whether a daemon answers at the published endpoint. */
    static boolean answers(Home home) {
        try (Socket socket = new Socket()) {
            String[] fields = Files.readString(file(home)).split(" ", 4);
            socket.connect(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(fields[0])),
                    ANSWER_MILLIS);
            socket.setSoTimeout(ANSWER_MILLIS);
            Endpoint endpoint = new Endpoint(socket.getPort(), fields[1], fields[2]);
            socket.getOutputStream().write(endpoint.helloBytes());
            return Arrays.equals(
                    socket.getInputStream().readNBytes(endpoint.welcomeBytes().length), endpoint.welcomeBytes());
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException _) {
            return false;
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
