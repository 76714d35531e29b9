package dev.baton.daemon;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Home;
import dev.baton.os.Folders;
import java.io.IOException;
import java.nio.file.Path;

/** Started by the launcher. It prints one line, the verdict, and becomes the daemon unless there is one. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Home home = new Home(Path.of(requireNonNull(System.getenv("BATON_HOME"), "BATON_HOME")));
        // For a command that must leave the state folder as it is, the launcher gives it a temporary one to sit in.
        Home seat = new Home(Path.of(
                requireNonNullElse(System.getenv("BATON_SEAT"), home.root().toString())));
        Daemon daemon = null;
        String verdict = "ready";
        try (Election election = Election.hold(seat)) {
            if (election.isWon()) {
                daemon = new Daemon(
                        home, seat, Path.of(requireNonNull(System.getProperty("baton.launcher"))), election.lock());
            }
        } catch (Election.Sandboxed e) {
            verdict = "sandboxed " + e.getMessage();
        } catch (IOException e) {
            verdict = "failed " + e.getMessage();
        }
        System.out.println(verdict);
        System.out.close();
        if (daemon != null) {
            daemon.awaitEnd();
        }
        if (!seat.equals(home)) {
            Folders.delete(seat.root());
        }
        System.exit(0);
    }
}
