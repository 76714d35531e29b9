package dev.baton.cli;

import dev.baton.contract.BatonException;
import dev.baton.contract.ShellWords;
import dev.baton.terminal.Terminals;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * One command line being carried out.
 *
 * @param trailing the words after {@code --}
 */
record Call(Console console, Host host, List<String> trailing, boolean json) {
    Terminals terminals() {
        return host.terminals();
    }

    /** Prints a result, as JSON if that was asked for. Returns the status of success. */
    <T> int show(T result, Consumer<T> asText) {
        if (json) {
            console.out(Json.line(result));
        } else {
            asText.accept(result);
        }
        return 0;
    }

    void remark(String text) {
        console.remark(text);
    }

    /** How a person calls this very Baton, from any folder and terminal. */
    String commandLine(String... arguments) {
        String home = console.inheritance().environment().get("BATON_HOME").isPresent()
                ? "BATON_HOME=" + ShellWords.quote(host.home().root().toString()) + " "
                : "";
        return home + ShellWords.quote(console.launcher().toString()) + " " + ShellWords.join(List.of(arguments));
    }

    /** Refuses a file that cannot be read, and names the cause. */
    byte[] readFile(String path, int limit) {
        return console.readFile(path, limit).orElseThrow(() -> {
            Path file = console.directory().resolve(path);
            String fault =
                    Files.isDirectory(file) ? "is a folder" : Files.exists(file) ? "cannot be read" : "does not exist";
            return BatonException.invalid(
                    "'" + path + "' " + fault, "Give --file a readable file, or - for standard input.");
        });
    }
}
