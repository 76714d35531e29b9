package dev.baton.os;

import dev.baton.contract.Pause;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Deleting folders that a process may still be adding to. */
public final class Folders {
    private static final Logger LOG = LoggerFactory.getLogger(Folders.class);
    private static final Duration LAST_WRITES = Duration.ofMillis(200);

    private Folders() {}

    public static void delete(Path folder) {
        Pause.until(LAST_WRITES, () -> {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            } catch (IOException | UncheckedIOException e) {
                LOG.debug("Cannot walk {}", folder, e);
            }
            return Files.notExists(folder);
        });
    }
}
