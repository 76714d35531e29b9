package dev.baton.backend.zellij;

import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** A session's settings. Key bindings are the server's, not the client's, so the user's file has to be part of them. */
final class Configuration {
    private static final String FILE = "config.kdl";

    private Configuration() {}

    static String of(Path shell, Environment caller, Path directory) {
        return Resources.text(Configuration.class, FILE) + "default_shell " + Layouts.quoted(shell.toString()) + "\n"
                + usersFile(caller, directory).map(Configuration::read).orElse("");
    }

    /** In Zellij's own order. */
    static Optional<Path> usersFile(Environment caller, Path directory) {
        Stream<String> folders = Stream.of(
                        caller.get("ZELLIJ_CONFIG_DIR"),
                        caller.get("HOME").map(home -> home + "/.config/zellij"),
                        caller.get("XDG_CONFIG_HOME").map(folder -> folder + "/zellij"),
                        caller.get("HOME")
                                .map(home -> home + "/Library/Application Support/org.Zellij-Contributors.Zellij"),
                        Optional.of("/etc/zellij"))
                .flatMap(Optional::stream);
        return Stream.concat(caller.get("ZELLIJ_CONFIG_FILE").stream(), folders.map(folder -> folder + "/" + FILE))
                .map(directory::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static String read(Path file) {
        try {
            return Files.readString(file).replace("\uFEFF", "");
        } catch (IOException e) {
            throw BatonException.unavailable(
                    "Zellij's configuration " + file + " cannot be read as UTF-8 text: " + e,
                    "Mend it, or choose another backend.");
        }
    }
}
