package dev.baton.install;

import dev.baton.contract.BatonException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** An agent's settings, in which only Baton's entry is ever touched: comments, order and layout stay. */
abstract class SettingsFile {
    static final String ENTRY = "baton";

    private static final String BOM = "\uFEFF";

    final Path file;

    /** The top-level key that holds the servers. */
    final String section;

    SettingsFile(Path file, String section) {
        this.file = file;
        this.section = section;
    }

    abstract ObjectMapper mapper();

    /** {@code text} has no entry of Baton's. */
    abstract String adding(String text, ObjectNode server, String lineEnd);

    abstract String removing(String text);

    /** Baton's entry, or a missing node. */
    JsonNode entry(String text) {
        return parse(text).path(section).path(ENTRY);
    }

    /** The text with this entry, or with none. */
    String with(String whole, @Nullable ObjectNode server) {
        String bom = whole.startsWith(BOM) ? BOM : "";
        String text = whole.substring(bom.length());
        String edited = entry(text).isMissingNode() ? text : removing(text);
        edited = server == null ? edited : adding(edited, server, text.contains("\r\n") ? "\r\n" : "\n");
        if (!isOnlyChange(text, edited, server)) {
            throw refusal("has its " + section + " in a form that Baton cannot edit safely");
        }
        return bom + edited;
    }

    private boolean isOnlyChange(String text, String edited, @Nullable ObjectNode server) {
        try {
            return others(edited).equals(others(text))
                    && entry(edited).equals(server == null ? MissingNode.getInstance() : server);
        } catch (BatonException _) {
            return false;
        }
    }

    private ObjectNode others(String text) {
        ObjectNode settings = parse(text);
        if (settings.get(section) instanceof ObjectNode servers
                && servers.without(ENTRY).isEmpty()) {
            settings.remove(section);
        }
        return settings;
    }

    private ObjectNode parse(String text) {
        try {
            JsonNode settings = mapper().readTree(text.replace(BOM, ""));
            if (settings.isMissingNode()) {
                return mapper().createObjectNode();
            }
            if (settings instanceof ObjectNode object
                    && (!object.has(section) || object.get(section).isObject())) {
                return object;
            }
            throw refusal("does not hold settings with a table of " + section);
        } catch (JacksonException e) {
            throw refusal("cannot be parsed"
                    + (e.getLocation() == null
                            ? ""
                            : " at line " + e.getLocation().getLineNr()) + ": " + e.getOriginalMessage());
        }
    }

    BatonException refusal(String fault) {
        return BatonException.invalid(
                file + " " + fault,
                "Nothing was changed. Mend it, or add the server by hand: its command is baton mcp");
    }
}
