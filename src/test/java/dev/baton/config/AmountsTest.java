package dev.baton.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource({"500ms,PT0.5S", "30s,PT30S", "5M,PT5M", "2h,PT2H", "7,PT7S", ".5,PT0.5S", "9999999h,P365D"})
    void readsDurations(String text, Duration expected) {
        assertThat(Amounts.duration(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"4096,4096", "64k,65536", "10MiB,10485760", "1GB,1073741824"})
    void readsByteCounts(String text, long expected) {
        assertThat(Amounts.bytes(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "1e3", "5 s", "soon"})
    void namesWhatItCannotRead(String text) {
        assertThatThrownBy(() -> Amounts.duration(text)).hasMessageContaining("'" + text + "'");
        assertThatThrownBy(() -> Amounts.bytes(text)).hasMessageContaining("'" + text + "'");
    }
}
