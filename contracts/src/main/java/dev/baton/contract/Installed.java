package dev.baton.contract;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A multiplexer's program. */
public record Installed(Path file, int major, int minor, String version) {
    private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d{1,4})\\S*");

    /** The oldest version that will do, and how to get one. */
    public record Requirement(String name, int major, int minor, String remedy) {
        public Path locate(Environment environment, Path directory) {
            return environment
                    .which(name, directory)
                    .orElseThrow(() -> BatonException.unavailable(name + " is not on PATH", remedy));
        }

        /** The caller's own. */
        public Installed find(Environment environment, Path directory) {
            Path file = locate(environment, directory);
            // Zellij makes its cache and log folders even for this, so they go to the daemon's own.
            String own = Path.of("").toAbsolutePath().toString();
            OneShot answer = OneShot.run(
                    List.of(file.toString(), "-V"), Path.of("/"), Map.of("XDG_CACHE_HOME", own, "TMPDIR", own), "");
            return Optional.of(answer.out())
                    .filter(VERSION.asPredicate())
                    .map(text -> of(file, text))
                    .filter(program -> program.isAtLeast(major, minor))
                    .orElseThrow(() -> BatonException.unavailable(
                            file + " is too old or broken: it says '" + (answer.out() + answer.complaint()).strip()
                                    + "'",
                            remedy));
        }
    }

    public static Installed of(Path file, String version) {
        Matcher number = VERSION.matcher(version);
        if (!number.find()) {
            throw new IllegalArgumentException("not a version: " + version);
        }
        return new Installed(
                file, Integer.parseInt(number.group(1)), Integer.parseInt(number.group(2)), number.group());
    }

    public boolean isAtLeast(int wantedMajor, int wantedMinor) {
        return major > wantedMajor || (major == wantedMajor && minor >= wantedMinor);
    }
}
