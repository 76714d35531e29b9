package dev.baton.daemon;

import static java.util.Objects.requireNonNull;

import dev.baton.config.Home;
import java.io.IOException;
import java.nio.file.Path;

/** Started by the launcher. It prints one line, the verdict, and becomes the daemon unless there is one. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Home home = new Home(Path.of(requireNonNull(System.getenv("BATON_HOME"), "BATON_HOME")));
        Daemon daemon = null;
        String verdict = "ready";
        try (Election election = Election.hold(home)) {
            if (election.isWon()) {
                daemon = new Daemon(
                        home, Path.of(requireNonNull(System.getProperty("baton.launcher"))), election.lock());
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
        System.exit(0);
    }
}
