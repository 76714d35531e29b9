package dev.baton.backend.zellij;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenDiffTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a,$    | a,$        | ''
        a,$    | a,$ ls,f,$ | ' ls,f,$'
        a,b,c  | b,c,d      | ',d'
        a,10%  | a,99%      | '<99%'
        a,b,c  | x,y        | ',x,y'
        """)
    void tellsWhatWasPrintedBetweenTwoDumps(String before, String after, String printed) {
        assertThat(ScreenDiff.between(List.of(before.split(",", -1)), List.of(after.split(",", -1))))
                .isEqualTo(printed.replace(",", "\r\n").replace("<", "\r\033[K"));
    }

    @Test
    void saysWhereTheScrollbackOverflowed() {
        assertThat(ScreenDiff.between(List.of("$"), Collections.nCopies(1000, "y")))
                .startsWith("\r\n" + ScreenDiff.OVERFLOW + "\r\ny");
    }
}
