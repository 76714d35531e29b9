package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The user's rc files, read only when asked for. */
class RcTest {
    @RegisterExtension
    final Baton baton = new Baton();

    private Baton withRc(String shell, String text) {
        Needs.programs(baton, Languages.program(shell));
        baton.with("TEXT", text)
                .shell(
                        "cd && mkdir -p .config/fish && printf '%s\\n' \"$TEXT\" | tee .bashrc .zshrc .mkshrc .shrc .config/fish/config.fish")
                .exited(0);
        return shell.matches("dash|ash") ? baton.with("ENV", baton.userHome() + "/.shrc") : baton;
    }

    @ParameterizedTest
    @ValueSource(strings = {"bash", "zsh", "fish", "dash", "mksh", "ash"})
    void readsSlowAndNoisyFilesOnlyWhenAsked(String shell) {
        Baton user = withRc(
                shell,
                "echo welcome; sleep 0.3; alias hi='echo hello'; export PAGER=less HISTFILE=$HOME/saved SAVEHIST=9; false");
        user.call("open", "work", "--shell", shell, "--rc").exited(0);
        baton.run("hi $PAGER").gave(0, "hello cat\n");
        baton.send("echo typed").in("done");
        baton.run("exit");
        assertThat(baton.filesContaining("echo typed")).allMatch(file -> file.contains("/log/"));

        user.call("open", "work", "--shell", shell).exited(0);
        baton.run("hi").exited(127);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        bash ; eval "$(starship init bash)"
        zsh  ; eval "$(starship init zsh)"
        fish ; starship init fish | source
        """)
    void keepsAPromptThatRewritesItselfOutOfTheOutput(String shell, String rc) {
        Needs.programs(baton, "starship");
        withRc(shell, rc).call("open", "work", "--shell", shell, "--rc").exited(0);
        for (int i = 0; i < 3; i++) {
            baton.run("printf out; sh -c 'exit 3'").gave(3, "out");
        }
        Eventually.asserted(
                () -> assertThat(baton.call("snapshot", "work").out()).contains("❯"));
        baton.prompt("cat");
        assertThat(baton.json("send", "work", "--keys", "C-c").in("done").number("exit_code"))
                .isEqualTo(130);
        baton.run("echo last").gave(0, "last\n");
    }

    @Test
    void givesUpOnFilesThatHangAndLeavesNothing() {
        Result result = withRc("bash", "echo contacting; sleep 600").json("open", "work", "--rc");

        assertThat(result.failed("backend_unavailable", 125).text("error/message"))
                .contains("rc files", "contacting");
        assertThat(baton.json("list").field("terminals")).isEmpty();
    }

    @Test
    void refusesAShellThatItDoesNotKnowOrFind() {
        baton.json("open", "--shell", "tcsh").rejected("not a shell that Baton knows");
        baton.json("open", "--shell", "/nowhere/zsh").rejected("not installed");
        baton.json("open", "--rc", "--", "cat").rejected("not a program");
    }
}
