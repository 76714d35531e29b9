package dev.baton.detect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.contract.Screen;
import dev.baton.contract.Size;
import dev.baton.detect.Evidence.Reader;
import dev.baton.os.Tty;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            SOLE|cooked|compiling|0|true
            NONE|cooked|Continue? [y/N] |60000|false
            SHARED|editor|>>> |10|true
            SHARED|editor|compiling|60000|false
            SHARED|relay|user@host:~$ |10|true
            SHARED|relay|Downloading: |100|false
            SHARED|relay|Name: |400|true
            DOUBTFUL|secret|Say it: |10|true
            DOUBTFUL|cooked|Continue? [y/N] |100|false
            DOUBTFUL|cooked|Continue? [y/N] |400|true
            DOUBTFUL|cooked|> Task :compile|60000|false
            TICKING|cooked|Encoding: |1000|false
            TICKING|cooked|Name: |5000|true
            """)
    void theLessTheKernelTellsTheMoreTheScreenMustShow(
            Reader reader, String mode, String line, long quietMillis, boolean waits) {
        boolean canonical = mode.equals("cooked") || mode.equals("secret");
        Tty.State tty = new Tty.State(mode.equals("cooked"), canonical, mode.equals("relay"), false, false);
        Evidence evidence = new Evidence(reader, Evidence.Source.TTY, tty, List.of(), "");
        Screen screen = new Screen(List.of(line.stripTrailing()), Size.DEFAULT, line.length(), 0, false);
        assertThat(Detector.convinces(
                        evidence,
                        Question.on(screen, evidence.hidesTyping(), ""),
                        new Detector.Stillness(Duration.ofMillis(quietMillis), true)))
                .isEqualTo(waits);
    }
}
