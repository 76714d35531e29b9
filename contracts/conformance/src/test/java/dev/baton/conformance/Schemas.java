package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.JsonNode;

/** Checks printed objects against contracts/schemas. */
final class Schemas {
    private static final Path FOLDER = Baton.CHECKOUT.resolve("contracts/schemas");
    private static final String BASE = "https://baton.invalid/";
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12, builder -> builder.schemas(Schemas::source));

    private Schemas() {}

    static void check(String command, JsonNode printed) {
        String name = printed.has("error")
                ? "error"
                : switch (command) {
                    case "open", "adopt", "status", "identify", "handoff", "take", "handback" -> "terminal";
                    case "run", "send", "wait", "read" -> "progress";
                    case "--version" -> "version";
                    case "events" -> "event";
                    default -> command;
                };
        Schema schema = REGISTRY.getSchema(SchemaLocation.of(BASE + name + ".json"));
        assertThat(schema.validate(printed))
                .as("%s against its schema", printed)
                .isEmpty();
        assertThat(schema.getSchemaNode().get("properties").propertyNames())
                .as("the schema has every field")
                .containsAll(printed.propertyNames());
    }

    private static String source(String address) {
        try {
            return address.startsWith(BASE) ? Files.readString(FOLDER.resolve(address.substring(BASE.length()))) : null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
