package dev.baton.backend.pty.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KeysTest {
    private final Keys keys = new Keys();

    private List<Keys.Event> read(String text) {
        return keys.read(text.getBytes(ISO_8859_1), text.length());
    }

    @Test
    void takesNoReportForAKey() {
        assertThat(read("\033[I\033[?62;4c\033]11;rgb:0/0/0\007\033[8;30;100t\033[<64;2;3Mx"))
                .containsExactly(new Keys.Resize(100, 30), new Keys.Mouse(64, 2, 3, false), new Keys.Key("x"));
    }

    @Test
    void joinsASequenceThatArrivesInParts() {
        assertThat(read("\033[<64;")).isEmpty();
        assertThat(read("2;3M")).containsExactly(new Keys.Mouse(64, 2, 3, false));
    }

    @Test
    void findsNoKeyInsideAPaste() {
        assertThat(read("\033[200~a\035\033[20"))
                .containsExactly(new Keys.Paste("", true, false), new Keys.Paste("a\035", false, false));
        assertThat(read("1~\035")).containsExactly(new Keys.Paste("", false, true), new Keys.Key("\035"));
    }
}
