package dev.baton.contract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;

/** Tells a process from a later one with the same id. */
public final class Processes {
    private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");

    private Processes() {}

    /** A word that only this process has under this id. Empty once it has ended, reaped or not. */
    public static Optional<String> birth(long pid) {
        if (Files.notExists(BOOT_ID)) {
            return ProcessHandle.of(pid)
                    .flatMap(process -> process.info().startInstant())
                    .map(Instant::toString);
        }
        // The JDK's start instant moves when the clock is set. Ticks since boot do not.
        try {
            String stat = Files.readString(Path.of("/proc/" + pid + "/stat"), ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
            return fields[0].equals("Z")
                    ? Optional.empty()
                    : Optional.of(Files.readString(BOOT_ID).strip() + "/" + fields[19]);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /** Lets a later daemon find this very process. */
    public static void note(Path file, long pid) {
        Notes.write(file, pid, birth(pid).orElse("-"));
    }

    /** Empty once it has ended. */
    public static Optional<ProcessHandle> noted(Path file) {
        return Notes.read(
                        file,
                        words -> ProcessHandle.of(Long.parseLong(words[0]))
                                .filter(process -> birth(process.pid()).equals(Optional.of(words[1]))))
                .flatMap(Function.identity());
    }
}
