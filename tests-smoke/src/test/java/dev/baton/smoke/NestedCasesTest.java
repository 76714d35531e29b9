package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Needs;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The run cases in shells that Baton did not start, behind a relay. Only {@code -Dthorough} asks for more than Android's. */
class NestedCasesTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @TestFactory
    @Tag("counted")
    Stream<DynamicTest> givesExactOutputAndStatus() {
        Needs.programs(baton, "script", "zsh", "fish", "dash", "mksh", "busybox");
        Map<String, String> commands = new TreeMap<>(Map.of(
                "bash",
                "bash --norc",
                "mksh",
                "mksh",
                "zsh",
                "zsh -f",
                "dash",
                "dash",
                "ash",
                "busybox ash",
                "fish",
                "fish -N"));
        if (System.getProperty("thorough") == null) {
            commands.keySet().retainAll(Set.of("mksh"));
        }
        return commands.entrySet().stream()
                .flatMap(shell -> Languages.cases(shell.getKey())
                        // Its own prompt complains of the missing folder.
                        .filter(example ->
                                !(shell.getKey().equals("ash") && example.id().equals("cwd-deleted")))
                        .map(example -> dynamicTest(shell.getKey() + " " + example.id(), () -> {
                            baton.call(
                                            "open",
                                            example.id(),
                                            "--cwd",
                                            example.folder(baton),
                                            "--",
                                            "script",
                                            "-qec",
                                            "exec " + shell.getValue(),
                                            "/dev/null")
                                    .exited(0);
                            assertThat(baton.json("identify", example.id())
                                            .exited(0)
                                            .text("shell"))
                                    .isEqualTo(shell.getKey());
                            example.check(baton);
                        })));
    }
}
