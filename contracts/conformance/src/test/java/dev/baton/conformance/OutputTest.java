package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest extends OnEveryBackend {

    private static String numbers(int last) {
        return IntStream.rangeClosed(1, last).mapToObj(i -> i + "\n").collect(Collectors.joining());
    }

    @Test
    void cutsToHeadAndTailAndSaysSo() {
        Result result = baton.run("seq 100000");
        assertThat(result.output()).startsWith("1\n2\n").endsWith("\n100000\n").hasSizeBetween(16_000, 16_384);
        assertThat(result.is("truncated")).isTrue();
        assertThat(result.number("omitted_bytes") + result.output().length())
                .isEqualTo(numbers(100_000).length());
        assertThat(baton.call("run", "work", "--", "seq 100000").err())
                .matches("baton: \\d+ bytes omitted here\\. .* --since \\d+.*\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"seq 30000", "seq -s 東 30000", "seq -f $'\\e[1m%g\\e[m\\tx' 20000"})
    void pagesThroughWhatWasCut(String command) {
        Result page = baton.run(command);
        StringBuilder paged = new StringBuilder();
        while (page.is("truncated")) {
            paged.append(page.output(), 0, (int) page.number("cut/at"));
            page = baton.json("read", "work", "--since", page.text("cut/since"));
        }
        assertThat(paged + page.output()).isEqualTo(baton.shell(command).out().replaceAll("\033\\[1?m", ""));
    }

    @Test
    void returnsLargeOutputWhole() {
        assertThat(baton.call("run", "work", "--open", "--max-bytes", "100M", "--", "seq 1500000")
                        .out())
                .isEqualTo(numbers(1_500_000));
    }

    @Test
    void returnsOutputOnceUnlessAskedAgain() {
        String cursor = baton.run("printf first").text("cursor");
        baton.run("echo second");
        baton.json("read", "work").gave(0, "");
        baton.json("read", "work", "--since", cursor).gave(0, "second\n");
        baton.json("read", "work", "--since", "0").gave(0, "first\nsecond\n");
        baton.json("read", "work", "--since", "999999").rejected("past the end");
    }

    @Test
    void filtersTheWholeLog() {
        baton.run("seq 200000");
        baton.json("read", "work", "--tail", "2").gave(0, "199999\n200000\n");
        baton.json("read", "work", "--grep", "^7777.$", "--tail", "1").gave(0, "77779\n");
        baton.json("read", "work", "--grep", "^[12]$").gave(0, "1\n2\n");
    }

    @Test
    void capsTheLogWhileTheDaemonIsDownAndSaysWhatWasDropped() {
        baton.call("open", "work", "--log-limit", "1M");
        baton.call("run", "work", "--timeout", "0", "--", RunTest.GATE + "; seq 1000000; touch ended");
        baton.killDaemon();
        baton.write("go", "");
        Eventually.holds(() -> Files.exists(baton.project().resolve("ended")));
        assertThat(Long.parseLong(baton.shell("cat \"$BATON_HOME\"/terminals/*/log/* | wc -c")
                        .out()
                        .strip()))
                .isBetween(700_000L, 1L << 20);

        Result result = baton.json("wait", "work", "--max-bytes", "2M").exited(0);
        assertThat(result.number("dropped_bytes")).isGreaterThan(6_000_000);
        assertThat(result.is("truncated")).isTrue();
        assertThat(numbers(1_000_000)).endsWith(result.output());
        assertThat(baton.call("read", "work", "--since", "0").err()).contains("dropped");
    }

    @Test
    void snapshotsTheScreen() {
        baton.call(
                "open",
                "work",
                "--size",
                "40x10",
                "--",
                "sh",
                "-c",
                "printf '\\033[31mred\\033[m\\n%%end 1 1 1\\n東京'; cat");
        baton.call("wait", "work");
        Result snapshot = baton.json("snapshot", "work");
        assertThat(snapshot.text("text")).isEqualTo("red\n%end 1 1 1\n東京\n");
        assertThat(Stream.of("columns", "rows", "cursor/x", "cursor/y").map(snapshot::number))
                .containsExactly(40L, 10L, 4L, 2L);
        assertThat(baton.call("snapshot", "work", "--ansi").out()).contains("\033[31mred");
    }
}
