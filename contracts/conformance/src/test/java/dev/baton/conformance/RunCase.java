package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Commands for one fresh shell, each with its exact output and status. */
public record RunCase(String id, List<Step> steps) {
    public record Step(String command, String output, int exit) {}

    public static Stream<RunCase> in(String resource) {
        return Arrays.stream(
                JsonMapper.shared().readValue(RunCase.class.getResourceAsStream("/" + resource), RunCase[].class));
    }

    /** Runs the steps in the terminal that has the case's id for a name, and closes it. */
    public void check(Baton baton) {
        for (Step step : steps) {
            Result result = baton.json("run", id, "--until", "done", "--max-bytes", "10M", "--", step.command());
            assertThat(result.gave(step.exit(), step.output()).number("exit_code"))
                    .isEqualTo(step.exit());
        }
        baton.call("close", id).exited(0);
    }

    public String folder(Baton baton) {
        try {
            return Files.createTempDirectory(baton.project(), id).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
