package dev.baton.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;

/** A call that is under way. */
public final class Pending {
    private final Process process;
    private final String jsonCommand;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final List<Thread> readers;

    public Pending(Process process, String jsonCommand) {
        this.process = process;
        this.jsonCommand = jsonCommand;
        this.readers = List.of(collect(process.getInputStream(), out), collect(process.getErrorStream(), err));
    }

    public static Thread collect(InputStream from, OutputStream to) {
        return Thread.ofPlatform().daemon().start(() -> {
            try {
                from.transferTo(to);
            } catch (IOException _) {
                // The process was killed.
            }
        });
    }

    public Process process() {
        return process;
    }

    public String outputSoFar() {
        return out.toString(UTF_8);
    }

    public Result result() {
        try {
            assertThat(process.waitFor(Duration.ofMinutes(3)))
                    .as("the call ends")
                    .isTrue();
            for (Thread reader : readers) {
                assertThat(reader.join(Duration.ofSeconds(10)))
                        .as("nothing keeps the caller's output open")
                        .isTrue();
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        Result result = new Result(process.exitValue(), out.toString(UTF_8), err.toString(UTF_8));
        if (jsonCommand != null) {
            assertThat(result.out()).as("%s", result).hasLineCount(1);
            Schemas.check(jsonCommand, result.json());
        }
        return result;
    }
}
