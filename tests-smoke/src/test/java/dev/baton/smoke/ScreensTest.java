package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Result;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The host's emulator against tmux: the same program and keys must give the same text and cursor. */
class ScreensTest {
    private static final String TEXT = "plain\ttabbed\tcolumns\n東京 ｆｕｌｌ 한글\n😀 🎉 ok ✅ e\u0301 a\u0308\n"
            + "x".repeat(59) + "東京\n" + "長".repeat(45) + "\n";

    @RegisterExtension
    final Baton baton = new Baton();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cat text; cat                                                              | a
            vim -u NONE -N -n -i NONE -c 'syntax on' -c 'set nu' -c vsplit text        | G,C-u,O,東,😀,Enter,Tab,x
            vim -u NONE -N -n -i NONE text                                             | C-d,C-e,C-y,d,d,j,l,l,x,C-b
            less text                                                                  | Space,k,k,/,東,Enter,n
            less -S text                                                               | j,Right,G,b
            printf '\\033[2;8r\\033[8H'; seq 20; printf '\\033[r\\033(0lqk\\033(B'; cat | a
            printf 'abcdef\\033[3D\\033[2@\\033[4hX\\033[4l\\033[P\\033[999Cz\\033ky\\033\\\\'; cat | a
            seq 300000; cat text text text; cat                                        | a
            head -c 2000011 /dev/zero > zero; tr '\\0' y < zero; cat                   | a
            """)
    void showsWhatTmuxShows(String program, String keys) {
        Needs.programs(baton, "tmux", "vim", "less");
        baton.write("text", IntStream.range(0, 12).mapToObj(i -> i + " " + TEXT).collect(Collectors.joining()));
        for (String backend : List.of("tmux", "pty")) {
            baton.call("open", backend, "--backend", backend, "--size", "60x15", "--", "bash", "-c", program)
                    .exited(0);
            baton.json("wait", backend).in("waiting");
            for (String key : keys.split(",", -1)) {
                baton.call("send", backend, "--keys", key).exited(0);
            }
        }
        // tmux leaves line-drawing characters as the letters that chose them.
        Eventually.asserted(() -> assertThat(shown("pty").replace("┌─┐", "lqk")).isEqualTo(shown("tmux")));
    }

    /** Its figures change from one moment to the next, so one run of it is played to both. */
    @Test
    void showsTopAsTmuxDoes() {
        Needs.programs(baton, "tmux", "top", "script");
        baton.call("open", "record", "--backend", "pty", "--", "script", "-qO", "top.raw", "-c", "top -d 0.1 -n 3");
        baton.call("wait", "record", "--until", "exit").exited(0);
        for (String backend : List.of("tmux", "pty")) {
            baton.call(
                    "open",
                    backend,
                    "--backend",
                    backend,
                    "--",
                    "sh",
                    "-c",
                    "stty -opost; sed '1d;/^Script done/d' top.raw | head -c -60; cat");
            baton.json("wait", backend).in("waiting");
        }
        assertThat(shown("pty")).contains("COMMAND").isEqualTo(shown("tmux"));
    }

    @Test
    void keepsColoursAsTheProgramNamedThem() {
        String styled =
                "\033[1;31ma\033[0m\033[92;44mb\033[0m\033[38;5;208mc\033[0m\033[3;4;38;2;1;2;3;48;2;250;251;252md\033[0m";
        baton.call("open", "job", "--backend", "pty", "--", "printf", styled);
        baton.call("wait", "job");
        assertThat(baton.call("snapshot", "job", "--ansi").out()).isEqualTo(styled + "\n");
    }

    private String shown(String name) {
        Result snapshot = baton.json("snapshot", name);
        return snapshot.text("text") + snapshot.field("cursor");
    }
}
