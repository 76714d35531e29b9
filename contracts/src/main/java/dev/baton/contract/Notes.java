package dev.baton.contract;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A few words in a file, by which a later daemon finds what this one started. */
public final class Notes {
    private Notes() {}

    public static void write(Path file, Object... words) {
        Resources.replace(file, Arrays.stream(words).map(String::valueOf).collect(Collectors.joining("\0")));
    }

    /** Empty if the file is missing or damaged. */
    public static <T> Optional<T> read(Path file, Function<String[], T> parse) {
        try {
            return Optional.of(parse.apply(Files.readString(file).split("\0", -1)));
        } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
