package dev.baton.smoke;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.detect.Evidence;
import dev.baton.detect.Probe;
import dev.baton.os.Proc;
import dev.baton.os.Tty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real programs, looked at as on a system whose /proc hides system calls (Yama) or that has none (macOS). */
class FallbackTest {
    @RegisterExtension
    final Baton baton = new Baton();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | read -p 'Name: '                | SOLE     | TTY
            true  | read -sp 'Say it: '             | SOLE     | TTY
            true  | stty raw; echo ready; sleep 600 | DOUBTFUL | TTY
            true  | echo ready; sleep 600           | DOUBTFUL | SCREEN
            false | read -p 'Name: '                | DOUBTFUL | SCREEN
            false | read -sp 'Say it: '             | DOUBTFUL | TTY
            """)
    void saysWhichEvidenceIsLeft(boolean hasProc, String command, Evidence.Reader reader, Evidence.Source source)
            throws IOException {
        baton.call("run", "work", "--open", "--text", "ready", "--", command);
        Proc system = Proc.SYSTEM;
        long shell = baton.status().number("pid");
        long leader = system.stat(shell).orElseThrow().session();
        Tty tty = new Tty(Path.of(system.link(shell, "fd/0").orElseThrow()));
        Eventually.asserted(() -> {
            Path proc = Files.createTempDirectory(baton.root(), "proc");
            if (hasProc) {
                baton.with("TO", proc.toString())
                        .shell("cd /proc && for p in $(pgrep -s " + leader
                                + "); do cp --parents $p/stat $p/task/*/{stat,children,schedstat} \"$TO\"; done");
            }
            Evidence evidence =
                    new Probe(new Proc(proc), tty, leader, true).look().orElseThrow();
            assertThat(List.of(evidence.reader(), evidence.source())).containsExactly(reader, source);
        });
    }
}
