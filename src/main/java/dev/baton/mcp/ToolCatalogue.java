package dev.baton.mcp;

import dev.baton.contract.Resources;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The tools of tools.json, each with the schema of its command's result. */
final class ToolCatalogue {
    private static final JsonMapper MAPPER = JsonMapper.shared();

    private ToolCatalogue() {}

    static String instructions() {
        return catalogue().get("instructions").asString();
    }

    static List<McpSchema.Tool> tools() {
        return catalogue()
                .get("tools")
                .valueStream()
                .map(entry -> {
                    ObjectNode tool = (ObjectNode) entry;
                    ObjectNode result =
                            (ObjectNode) schema(tool.remove("result").asString());
                    // A refusal is a result too, with this one field.
                    result.withObjectProperty("properties")
                            .set("error", schema("error.json").at("/properties/error"));
                    result.remove("required");
                    tool.set("outputSchema", result);
                    tool.withObjectProperty("inputSchema").put("type", "object").put("additionalProperties", false);
                    return MAPPER.treeToValue(tool, McpSchema.Tool.class);
                })
                .toList();
    }

    private static JsonNode catalogue() {
        return MAPPER.readTree(Resources.text(ToolCatalogue.class, "tools.json"));
    }

    private static JsonNode schema(String file) {
        return standalone(MAPPER.readTree(Resources.text(ToolCatalogue.class, "/schemas/" + file)));
    }

    /** With its references filled in, and without the prose, which would cost every conversation tokens. */
    private static JsonNode standalone(JsonNode node) {
        if (node.has("$ref")) {
            return schema(node.get("$ref").asString());
        }
        if (node instanceof ObjectNode object) {
            object.remove(List.of("$schema", "title", "description"));
            object.properties().forEach(property -> property.setValue(standalone(property.getValue())));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(i -> array.set(i, standalone(array.get(i))));
        }
        return node;
    }
}
