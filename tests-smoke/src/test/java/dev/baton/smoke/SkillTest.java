package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Person;
import dev.baton.contract.ErrorCode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Runs the skill's own commands, with stand-ins for the project and the hosts that they name. */
class SkillTest {
    private static final Pattern RECIPE = Pattern.compile("(?s)```sh\n(.*?)```");

    private static final String STAND_INS = """
        mkdir bin && ln -s "$0" bin/baton && cp /bin/true app
        stand_in() { printf '#!/bin/sh\\n%s\\n' "$2" > "bin/$1" && chmod +x "bin/$1"; }
        stand_in make 'echo compiling; echo warning: unused'
        stand_in npm 'echo Listening on 3000; exec sleep 600'
        stand_in gh 'printf "Code: "; read code'
        stand_in sudo '[ "$1" = -k ] && exit; stty -echo; printf "Password: "; read password; stty echo; echo; echo installed'
        stand_in ssh "PATH='$PATH' exec $LOGIN"
        stand_in adb 'exec script -qec mksh /dev/null'
        """;

    @RegisterExtension
    final Baton baton = new Baton();

    private static String skill() throws IOException {
        return Files.readString(Baton.CHECKOUT.resolve("skills/baton/SKILL.md"));
    }

    @Test
    void everyRecipeWorks() throws IOException {
        Needs.programs(baton, "gdb", "mksh", "script");
        baton.with("LOGIN", new Sshd(baton).login).shell(STAND_INS).exited(0);
        Baton agent = baton.with("PATH", baton.project() + "/bin:" + Baton.PATH);
        StringBuilder shown = new StringBuilder();

        for (String line : RECIPE.matcher(skill())
                .results()
                .flatMap(recipe -> recipe.group(1).lines())
                .toList()) {
            shown.append(agent.shell(line).exited(0).out());
            if (line.contains("--human") || line.contains("--secret")) {
                try (Person person = Person.attachedTo(baton, line.split(" ", -1)[2])) {
                    person.sees(line.contains("--human") ? "Code:" : "Password:")
                            .types("hunter2\r")
                            .sees(line.contains("--human") ? "Ended" : "installed");
                }
            }
        }

        assertThat(shown)
                .containsSubsequence(
                        "/tmp test\n",
                        "warning: unused",
                        "(gdb)",
                        "Listening",
                        "bash\nLinux\n",
                        "mksh\n@(#)MIRBSD",
                        "installed",
                        "closed\twork")
                .doesNotContain("hunter2");
    }

    @Test
    void saysWhatToDoOnEveryRefusal() throws IOException {
        assertThat(skill())
                .contains(Arrays.stream(ErrorCode.values())
                        .map(code -> "`" + code.name().toLowerCase(Locale.ROOT) + "`")
                        .toList());
    }
}
