package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The commands that break tools of this kind, each with its exact output and status in a fresh bash. */
class RunCasesTest extends OnEveryBackend {

    @TestFactory
    Stream<DynamicTest> givesExactOutputAndStatus() {
        return Stream.of("/run-cases.json", "/shell-state-cases.json")
                .flatMap(file -> new JsonMapper()
                        .readTree(getClass().getResourceAsStream(file))
                        .valueStream())
                .map(example -> dynamicTest(example.get("id").asString(), () -> check(example)));
    }

    private void check(JsonNode example) throws IOException {
        String name = example.get("id").asString();
        baton.call(
                        "open",
                        name,
                        "--cwd",
                        Files.createDirectory(baton.project().resolve(name)).toString())
                .exited(0);
        for (JsonNode step : example.get("steps")) {
            int status = step.get("exit").asInt();
            Result result = baton.json(
                    "run",
                    name,
                    "--until",
                    "done",
                    "--max-bytes",
                    "10M",
                    "--",
                    step.get("command").asString());
            assertThat(result.gave(status, step.get("output").asString()).number("exit_code"))
                    .isEqualTo(status);
        }
        baton.call("close", name).exited(0);
    }
}
