package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Person;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Shells other than bash, and rc files. */
@ParameterizedClass(name = "{0}")
@ValueSource(strings = {"zsh", "fish", "dash", "mksh", "ash"})
class ShellsTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @Parameter
    String shell;

    @BeforeEach
    void needTheShell() {
        Needs.programs(baton, Languages.program(shell));
    }

    private void open() {
        assertThat(baton.json("open", "work", "--shell", shell).exited(0).text("shell"))
                .isEqualTo(shell);
    }

    @TestFactory
    Stream<DynamicTest> givesExactOutputAndStatus() {
        return Languages.cases(shell)
                .map(example -> dynamicTest(example.id(), () -> {
                    baton.call("open", example.id(), "--shell", shell, "--cwd", example.folder(baton))
                            .exited(0);
                    example.check(baton);
                }));
    }

    @Test
    void isInterruptedTypedAtAndFoundAgain() {
        open();
        baton.prompt("cat");
        baton.json("run", "work", "--", "true").failed("busy", 122);
        baton.killDaemon();
        assertThat(baton.json("send", "work", "--keys", "C-c").in("done").number("exit_code"))
                .isEqualTo(130);
        assertThat(baton.send("sh -c 'exit 3'").in("done").number("exit_code")).isEqualTo(3);
        baton.json("send", "work", "half typed");
        baton.run("echo whole").gave(0, "whole\n");
    }

    @Test
    void tracesOnlyTheCommand() {
        open();
        baton.run(shell.equals("fish") ? "set fish_trace 1" : "set -x").gave(0, "");
        assertThat(baton.run("echo hi").output()).matches("\\S+ echo hi\nhi\n");
    }

    @Test
    void keepsNothingOfAPersonsTurn() {
        open();
        try (Person person = Person.attachedTo(baton, "work")) {
            person.types("echo hun''ter2\r")
                    .sees("hunter2")
                    .types("echo hunter3\025touch hunter &&\rmore")
                    .sees("more")
                    .types(Person.HAND_BACK);
            assertThat(baton.json("wait", "work", "--until", "handback")
                            .in("done")
                            .output())
                    .doesNotContain("hun");
        }
        baton.json("send", "work", "--keys", "Up,Up,Up,C-y");
        baton.run("ls").gave(0, "");
        assertThat(baton.call("read", "work", "--since", "0").out()
                        + baton.call("snapshot", "work").out())
                .doesNotContain("hun");
        baton.run("exit");
        assertThat(baton.filesContaining("touch hunter")).isEmpty();
    }
}
