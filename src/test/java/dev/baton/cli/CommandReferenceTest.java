package dev.baton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CommandReferenceTest {
    private static final Path REFERENCE = Path.of(System.getProperty("baton.checkout"), "docs", "commands.md");
    private static final String REGENERATE = "scripts/mvn test -pl src -am -Dregenerate";

    @Test
    void everyCommandHasJsonAndAnExample() {
        assertThat(Commands.names())
                .allSatisfy(name -> assertThat(help(name))
                        .contains("--json")
                        .containsPattern("Example.*:\n(.*\n)*  .*baton " + name));
    }

    @Test
    void theReferenceIsWhatTheCommandsSay() throws IOException {
        StringBuilder text = new StringBuilder("# Commands\n\nGenerated from each command's `--help` by `" + REGENERATE
                + "`.\n" + "[contract.md](contract.md) has the states, exit statuses and limits.\n\n```\n"
                + Commands.overview() + "```\n");
        Commands.names().forEach(name -> text.append("\n## " + name + "\n\n```\n" + help(name) + "```\n"));
        if (System.getProperty("regenerate") != null) {
            Files.writeString(REFERENCE, text);
        }
        assertThat(REFERENCE).as("run: %s", REGENERATE).hasContent(text.toString());
    }

    private static String help(String name) {
        return Commands.help(Commands.parser(name));
    }
}
