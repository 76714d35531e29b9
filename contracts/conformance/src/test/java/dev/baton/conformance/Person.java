package dev.baton.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Someone at a real terminal. */
public final class Person implements AutoCloseable {
    public static final String HAND_BACK = "\035";
    public static final String SHARE = "\002s";
    public static final String DETACH = "\002d";

    private final PtyProcess process;
    private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
    private final Thread reader;

    public Person(Baton baton, List<String> argv) {
        try {
            process = new PtyProcessBuilder(argv.toArray(String[]::new))
                    .setEnvironment(baton.environment())
                    .setDirectory(baton.project().toString())
                    .setInitialColumns(130)
                    .setInitialRows(45)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reader = Pending.collect(process.getInputStream(), shown);
    }

    public static Person attachedTo(Baton baton, String... arguments) {
        Person person = new Person(
                baton,
                baton.commandLine(Stream.concat(Stream.of("attach"), Arrays.stream(arguments))
                        .toArray(String[]::new)));
        return person.sees("detaches");
    }

    /** Calls Baton from a terminal of their own. */
    public static Result calls(Baton baton, String... arguments) {
        try (Person person = new Person(baton, baton.commandLine(arguments))) {
            return person.leaves();
        }
    }

    public Person types(String keys) {
        try {
            process.getOutputStream().write(keys.getBytes(UTF_8));
            process.getOutputStream().flush();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As a terminal does it: with brackets only if they were asked for. */
    public Person pastes(String text) {
        String raw = shown.toString(UTF_8);
        return types(
                raw.lastIndexOf("\033[?2004h") > raw.lastIndexOf("\033[?2004l")
                        ? "\033[200~" + text + "\033[201~"
                        : text);
    }

    public Person sees(String text) {
        Eventually.asserted(() -> assertThat(shown.toString(UTF_8).replaceAll("\033(\\[[0-9;?]*[a-zA-Z]|\\(B)", ""))
                .contains(text));
        return this;
    }

    /** Only what is shown from now on counts as seen. */
    public Person blinks() {
        shown.reset();
        return this;
    }

    public void resizes(int columns, int rows) {
        process.setWinSize(new WinSize(columns, rows));
    }

    /** Waits for their program to end. */
    public Result leaves() {
        Eventually.holds(() -> !process.isAlive() && !reader.isAlive());
        return new Result(process.exitValue(), shown.toString(UTF_8).replace("\r\n", "\n"), "");
    }

    @Override
    public void close() {
        process.destroyForcibly();
        Eventually.holds(() -> !process.isAlive());
    }
}
