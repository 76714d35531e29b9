package dev.baton.conformance;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The commands that break tools of this kind, each with its exact output and status in a fresh bash. */
class RunCasesTest extends OnEveryBackend {
    @TestFactory
    Stream<DynamicTest> givesExactOutputAndStatus() {
        // Bash 4 itself gives a syntax error in a sourced file the status 1.
        boolean oldBash = baton.shell("bash -c '((BASH_VERSINFO < 5))'").status() == 0;
        return Stream.of("run-cases.json", "shell-state-cases.json")
                .flatMap(RunCase::in)
                .filter(example -> !(oldBash && example.id().equals("unclosed-quote")))
                .map(example -> dynamicTest(example.id(), () -> {
                    baton.call("open", example.id(), "--cwd", example.folder(baton))
                            .exited(0);
                    example.check(baton);
                }));
    }
}
