package dev.baton.backend.tmux;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlParserTest {
    private static final String SESSION = """
            %window-renamed @0 hub
            %begin 1 10 1
            東京
            %end 9 9 9
            %end 1 10 1
            %begin 1 11 1
            over
            %end 1 11 1
            %begin 1 12 1
            no such pane
            %error 1 12 1
            %begin 1 13 1
            over
            %end 1 13 1
            """;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 1000})
    void tellsRepliesFromNotificationsAndFromScreensThatImitateThem(int step) {
        List<Object> heard = new ArrayList<>();
        ControlParser parser = new ControlParser("over", heard::add, heard::add);
        byte[] bytes = SESSION.getBytes(UTF_8);
        for (int at = 0; at < bytes.length; at += step) {
            parser.feed(Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + step)));
        }
        assertThat(heard)
                .containsExactly(
                        "%window-renamed @0 hub",
                        new Reply(List.of("東京", "%end 9 9 9"), false), new Reply(List.of("no such pane"), true));
    }
}
