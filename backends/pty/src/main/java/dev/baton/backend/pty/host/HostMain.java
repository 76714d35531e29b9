package dev.baton.backend.pty.host;

import dev.baton.contract.Notes;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * The process that holds one terminal, whatever becomes of the daemon. It reads its {@link Charter}, prints one line
 * once it listens, and ends with the terminal.
 */
public final class HostMain {
    public static final String READY = "ready";

    private final Charter charter;
    private final Platform platform;
    private final Control control;
    private final ServerSocketChannel listener;
    private final Session session;

    private HostMain(Charter charter, Platform platform) throws IOException {
        this.charter = charter;
        this.platform = platform;
        this.control = new Control(charter.wakeCommand());
        this.listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(Wire.address(charter.socket()));
        this.session = new Session(charter, platform, control::call);
    }

    public static void main(String[] arguments) throws IOException {
        Platform platform = new Unix();
        platform.detach();
        HostMain host;
        try {
            host = new HostMain(Charter.readFrom(System.in), platform);
        } catch (IOException e) {
            System.out.println(e.getMessage());
            return;
        }
        host.run();
    }

    private void run() throws IOException {
        Thread.ofPlatform().daemon().start(this::accept);
        if (!charter.window().isEmpty()) {
            Thread.ofPlatform().daemon().start(this::serveWindow);
        }
        System.out.println(READY);
        System.out.close();
        try {
            session.pump();
        } catch (RuntimeException e) {
            // The exit below would lose it.
            System.err.println("ERROR The host failed: " + e + " at " + Arrays.toString(e.getStackTrace()));
        } finally {
            end();
        }
    }

    private void accept() {
        try {
            while (true) {
                SocketChannel client = listener.accept();
                Thread.ofPlatform().daemon().start(() -> serve(client));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void serve(SocketChannel client) {
        try (client) {
            DataInputStream in = Wire.input(client);
            OutputStream out = Channels.newOutputStream(client);
            Wire.Message greeting = Wire.receive(in);
            if (greeting.word() == Wire.Word.VIEW) {
                new Viewer(session, greeting.flag(0) ? Viewer.Kind.WATCHER : Viewer.Kind.TYPIST, out)
                        .serve(in, UnaryOperator.identity());
            } else if (control.serve(session, in, out)) {
                end();
            }
        } catch (IOException _) {
            // It only wanted to know whether anyone listens.
        }
    }

    /** The terminal ends with its window, as one that ran in the window itself would. */
    private void serveWindow() {
        try (RandomAccessFile _ = new RandomAccessFile(
                        charter.files().folder().resolve(Charter.LIFELINE).toFile(), "rw");
                RandomAccessFile window = platform.borrow(Path.of(charter.window()))) {
            new Viewer(session, Viewer.Kind.WINDOW, new FileOutputStream(window.getFD()))
                    .serve(new FileInputStream(window.getFD()), this::measured);
        } catch (IOException _) {
            // It was closed at once.
        }
        end();
    }

    /** A window's report only says that window.sh has noted a new size. */
    private Keys.Event measured(Keys.Event event) {
        return event instanceof Keys.Resize
                ? Notes.<Keys.Event>read(charter.files().folder().resolve("window.size"), words -> {
                            String[] size = words[0].strip().split(" ", 2);
                            return new Keys.Resize(Integer.parseInt(size[1]), Integer.parseInt(size[0]));
                        })
                        .orElse(event)
                : event;
    }

    /** Leaving closes the terminal, which hangs its programs up. */
    private void end() {
        charter.socket().toFile().delete();
        System.exit(0);
    }
}
