package dev.baton.daemon;

import dev.baton.config.Home;
import dev.baton.contract.Pause;
import dev.baton.contract.Resources;
import dev.baton.os.Proc;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/**
 * Decides which of the JVMs that launchers start becomes the daemon.
 *
 * <p>They take turns under {@code start.lock}. The winner holds {@code daemon.lock} for life, so only the kernel ever
 * declares a daemon dead: no caller judges by a process id, which a sandbox can hide.
 */
final class Election implements AutoCloseable {
    /** This process cannot reach the daemon or the terminals that exist, so it must not replace them. */
    static final class Sandboxed extends Exception {
        Sandboxed(String sign) {
            super(sign, null, false, false);
        }
    }

    /** For a daemon that is stopping, or has just been killed, to let go. */
    private static final Duration SUCCESSION = Duration.ofSeconds(10);

    private final FileChannel turn;
    private final FileChannel office;
    private boolean won;

    private Election(Home home) throws IOException {
        turn = open(home, "start.lock");
        office = open(home, "daemon.lock");
    }

    static Election hold(Home home) throws IOException, Sandboxed {
        Election election = new Election(home);
        election.turn.lock();
        Path viewFile = home.run().resolve("daemon.view");
        String view = view();
        boolean sameView =
                Files.notExists(viewFile) || Files.readString(viewFile).equals(view);
        if (!Pause.until(sameView ? SUCCESSION : Duration.ZERO, () -> election.tryToWin() || Endpoint.answers(home))) {
            if (sameView) {
                throw new IOException(
                        "another daemon holds " + home.run().resolve("daemon.lock") + " and does not answer");
            }
            throw new Sandboxed("the daemon is in another network namespace");
        }
        if (election.won) {
            if (!sameView && hasLiveBackend(home)) {
                throw new Sandboxed("the terminals are in another namespace");
            }
            Resources.replace(viewFile, view);
        }
        return election;
    }

    boolean isWon() {
        return won;
    }

    /** The daemon's lock, held until this is closed or the process ends. */
    FileChannel lock() {
        return office;
    }

    @Override
    public void close() throws IOException {
        turn.close();
    }

    private boolean tryToWin() {
        try {
            won = office.tryLock() != null;
            return won;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Which network and processes this process can see. */
    private static String view() {
        return Proc.SYSTEM.ownNamespace("net") + " " + Proc.SYSTEM.ownNamespace("pid");
    }

    private static boolean hasLiveBackend(Home home) throws IOException {
        try (DirectoryStream<Path> sockets = Files.newDirectoryStream(home.run(), "*.sock")) {
            for (Path socket : sockets) {
                // Relative to the daemon's folder, since the whole path may be too long for a socket.
                try (SocketChannel _ =
                        SocketChannel.open(UnixDomainSocketAddress.of(home.run().relativize(socket)))) {
                    return true;
                } catch (IOException _) {
                    // Left by a server that has ended.
                }
            }
        }
        return false;
    }

    private static FileChannel open(Home home, String name) throws IOException {
        return FileChannel.open(home.run().resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }
}
