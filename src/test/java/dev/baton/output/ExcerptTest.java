package dev.baton.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ExcerptTest {
    @Property(seed = "1", tries = 300)
    void keepsATrueHeadAndTailAndCountsTheRest(@ForAll("lines") List<String> lines, @ForAll("limits") int limit) {
        Excerpt excerpt = new Excerpt(limit);
        lines.forEach(line -> excerpt.accept(line.getBytes(UTF_8), line.getBytes(UTF_8).length, true));
        String whole = lines.stream().map(line -> line + "\n").collect(Collectors.joining());

        Excerpt.Result result = excerpt.result();
        int kept = (result.head() + result.tail()).getBytes(UTF_8).length;
        assertThat(whole).startsWith(result.head()).endsWith(result.tail());
        assertThat(kept).isLessThanOrEqualTo(limit);
        assertThat(kept + result.omitted()).isEqualTo(whole.getBytes(UTF_8).length);
    }

    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.of("", "a", "größe", "東京😀".repeat(7), "x".repeat(30_000))
                .list()
                .ofMaxSize(30);
    }

    @Provide
    Arbitrary<Integer> limits() {
        return Arbitraries.of(1, 2, 5, 64, 1001, 16_384);
    }
}
