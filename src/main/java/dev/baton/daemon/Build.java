package dev.baton.daemon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Tells whether a launcher belongs to the build that this daemon runs. */
final class Build {
    /** Whether this daemon runs only to record what start-up loads. */
    static final boolean IS_REHEARSAL = Boolean.getBoolean("baton.rehearsal");

    private static final String JAR = "target/dist/current/baton.jar";

    private final Optional<String> own = stamp(Path.of(System.getProperty("java.class.path")));

    /** A launcher whose checkout has no build just now is served by this one. So is the rehearsal of a build. */
    boolean isSupersededFor(Path launcher) {
        if (IS_REHEARSAL) {
            return false;
        }
        try {
            Optional<String> wanted = stamp(launcher.toRealPath().resolveSibling("../" + JAR));
            return wanted.isPresent() && !wanted.equals(own);
        } catch (IOException _) {
            return false;
        }
    }

    private static Optional<String> stamp(Path jar) {
        try {
            BasicFileAttributes file = Files.readAttributes(jar, BasicFileAttributes.class);
            return Optional.of(file.size() + " " + file.lastModifiedTime().to(TimeUnit.MICROSECONDS));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
