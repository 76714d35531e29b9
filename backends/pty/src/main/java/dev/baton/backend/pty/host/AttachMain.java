package dev.baton.backend.pty.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.EnumSet;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Attaches a person's terminal to a host: SOCKET watch|type. It only carries bytes, and the host draws. */
public final class AttachMain {
    private static final int NO_TERMINAL = 120;

    private AttachMain() {}

    public static void main(String[] arguments) throws IOException {
        SocketChannel host;
        try {
            host = SocketChannel.open(Wire.address(Path.of(arguments[0])));
        } catch (IOException e) {
            System.err.println("baton: the terminal cannot be reached: " + e.getMessage()
                    + ". See what there is with: baton list");
            System.exit(NO_TERMINAL);
            return;
        }
        OutputStream toHost = Channels.newOutputStream(host);
        Wire.send(toHost, Wire.Message.of(Wire.Word.VIEW, arguments[1].equals("watch")));

        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .provider("ffm")
                .dumb(false)
                .nativeSignals(true)
                // Asking the terminal about graphemes leaves a reader behind that takes the first key.
                .graphemeCluster(false)
                .build();
        OutputStream screen = new FileOutputStream(FileDescriptor.out);
        enterRawMode(terminal, screen, host);
        terminal.handle(Terminal.Signal.INT, _ -> System.exit(0));
        terminal.handle(Terminal.Signal.QUIT, _ -> System.exit(0));
        terminal.handle(Terminal.Signal.WINCH, _ -> reportSize(terminal, toHost));
        reportSize(terminal, toHost);
        Thread.ofPlatform().daemon().start(() -> carry(new FileInputStream(FileDescriptor.in), toHost));
        carry(Channels.newInputStream(host), screen);
    }

    /** A shutdown hook puts everything back, so a signal to end does too. */
    private static void enterRawMode(Terminal terminal, OutputStream screen, SocketChannel host) {
        Attributes before = terminal.getAttributes();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            synchronized (screen) {
                try (host;
                        screen) {
                    screen.write(Painter.LEAVE.getBytes(UTF_8));
                    terminal.setAttributes(before);
                } catch (IOException | IOError _) {
                    // It has hung up, so there is nothing to restore.
                }
            }
        }));
        Attributes raw = new Attributes(before);
        raw.setLocalFlags(EnumSet.noneOf(Attributes.LocalFlag.class));
        raw.setInputFlags(EnumSet.noneOf(Attributes.InputFlag.class));
        raw.setControlChar(Attributes.ControlChar.VMIN, 1);
        raw.setControlChar(Attributes.ControlChar.VTIME, 0);
        terminal.setAttributes(raw);
    }

    /** In the form of a terminal's own report. One that does not know its size is taken to have the classic one. */
    private static void reportSize(Terminal terminal, OutputStream toHost) {
        org.jline.terminal.Size size = terminal.getSize();
        String cells = size.getColumns() > 0 && size.getRows() > 0 ? size.getRows() + ";" + size.getColumns() : "24;80";
        try {
            synchronized (toHost) {
                toHost.write(("\033[8;" + cells + "t").getBytes(UTF_8));
            }
        } catch (IOException _) {
            // The other direction notices that the host has gone.
        }
    }

    /** The attachment ends with either direction. */
    private static void carry(InputStream from, OutputStream to) {
        byte[] bytes = new byte[16 * 1024];
        try {
            for (int count; (count = from.read(bytes)) >= 0; ) {
                synchronized (to) {
                    to.write(bytes, 0, count);
                }
            }
        } catch (IOException _) {
            // One side has hung up.
        }
        System.exit(0);
    }
}
