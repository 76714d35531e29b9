package dev.baton.conformance;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The commands that break tools of this kind, each with its exact output and status in a fresh bash. */
class RunCasesTest extends OnEveryBackend {
    @TestFactory
    Stream<DynamicTest> givesExactOutputAndStatus() {
        return Stream.of("run-cases.json", "shell-state-cases.json")
                .flatMap(RunCase::in)
                .map(example -> dynamicTest(example.id(), () -> {
                    baton.call("open", example.id(), "--cwd", example.folder(baton))
                            .exited(0);
                    example.check(baton);
                }));
    }
}
