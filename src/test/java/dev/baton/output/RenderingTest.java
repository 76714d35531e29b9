package dev.baton.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.config.Limits;
import dev.baton.contract.Size;
import java.util.Arrays;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderingTest {
    private static final String NONCE = "0123456789ab";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            ignoreLeadingAndTrailingWhitespace = false,
            quoteCharacter = '`',
            value = {
                "`abcdef\rXY\r\n`|`XYcdef\n`",
                "`abcdef\r\033[KXY`|`XY`",
                "`a\tb\b\bc`|`a      cb`",
                "`a\tb\r\n`|`a\tb\n`",
                "`one 1%\r\ntwo 1%\r\n\033[2Aone 9%\r\n\r\n`|`one 9%\ntwo 1%\n`",
                "`\033[1;31mred\033[m\033]0;title\007`|`red`",
                "`before\033[?1049hdrawn\033[?1049lafter`|`beforeafter`",
                "`東京\rx`|`x 京`",
                "`\033]7770;another;E1\007text`|`text`"
            })
    void showsWhatAPersonWouldHaveRead(String stream, String expected) {
        assertThat(render(stream.getBytes(UTF_8), Integer.MAX_VALUE)).isEqualTo(expected);
    }

    @Property(seed = "1", tries = 400)
    void doesNotDependOnWhereTheStreamWasSplit(@ForAll("streams") byte[] stream, @ForAll("steps") int step) {
        assertThat(render(stream, step)).isEqualTo(render(stream, Integer.MAX_VALUE));
    }

    @Provide
    Arbitrary<byte[]> streams() {
        return Arbitraries.of(
                        "text",
                        "東",
                        "é",
                        "😀",
                        "\t",
                        "\r",
                        "\r\n",
                        "\n",
                        "\b",
                        "\033",
                        "\033[",
                        "\033[K",
                        "\033[2A",
                        "\033[3;4H",
                        "\033[5C",
                        "\033[2J",
                        "\033[2P",
                        "\033[L",
                        "\0337",
                        "\0338",
                        "\033[31m",
                        "\033]0;t",
                        "\007",
                        "\033[?1049h",
                        "\033[?1049l",
                        "x".repeat(130),
                        "a plain line\r\n".repeat(200),
                        new Mark(Mark.Kind.SYNC, 12).encode(NONCE))
                .list()
                .ofMaxSize(40)
                .map(pieces -> String.join("", pieces).getBytes(UTF_8));
    }

    @Provide
    Arbitrary<Integer> steps() {
        return Arbitraries.of(1, 2, 3, 7, 100, 2500);
    }

    /** Offers the parser {@code step} more bytes at a time, as a transcript does. */
    private static String render(byte[] stream, int step) {
        Excerpt text = new Excerpt(Limits.MIB);
        Page page = new Page(new Size(40, 6), text);
        StreamParser parser = new StreamParser(page, NONCE, false, (_, _, _) -> true);
        for (int consumed = 0, offered = 0; offered < stream.length; ) {
            offered = (int) Math.min(stream.length, (long) offered + step);
            consumed += parser.parse(Arrays.copyOfRange(stream, consumed, offered), offered - consumed);
        }
        page.commit();
        return text.result().head();
    }
}
