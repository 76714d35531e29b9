package dev.baton.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.zeroturnaround.exec.ProcessExecutor;
import org.zeroturnaround.exec.ProcessResult;

/** What a short call of a backend's program gave. */
public record OneShot(int status, String out, String complaint) {
    public static OneShot run(String... argv) {
        return run(List.of(argv), Path.of("/"), Map.of(), "");
    }

    /** {@code variables} are added to the daemon's few. */
    public static OneShot run(List<String> argv, Path directory, Map<String, String> variables, String input) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        try {
            ProcessResult result = new ProcessExecutor(argv)
                    .directory(directory.toFile())
                    .environment(variables)
                    .redirectInput(new ByteArrayInputStream(input.getBytes(UTF_8)))
                    .redirectError(errors)
                    .readOutput(true)
                    .timeout(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS)
                    .execute();
            return new OneShot(
                    result.getExitValue(),
                    result.outputUTF8(),
                    errors.toString(UTF_8).strip());
        } catch (IOException e) {
            return new OneShot(127, "", String.valueOf(e.getMessage()));
        } catch (InterruptedException | TimeoutException _) {
            throw Patience.exhausted(argv.getFirst());
        }
    }

    public boolean failed() {
        return status != 0;
    }
}
