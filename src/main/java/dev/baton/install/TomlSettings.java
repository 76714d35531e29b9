package dev.baton.install;

import java.nio.file.Path;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** TOML, where Baton's entry is a table at the end. */
final class TomlSettings extends SettingsFile {
    private static final TomlMapper MAPPER = new TomlMapper();

    TomlSettings(Path file, String section) {
        super(file, section);
    }

    @Override
    ObjectMapper mapper() {
        return MAPPER;
    }

    @Override
    String adding(String text, ObjectNode server, String lineEnd) {
        String table = "[" + section + "." + ENTRY + "]\n" + MAPPER.writeValueAsString(server);
        return text + (text.isEmpty() ? "" : lineEnd) + table.replace("\n", lineEnd);
    }

    /** Its table and those below it, each up to its last value: comments after that belong to what follows. */
    @Override
    String removing(String text) {
        String header = "^[ \\t]*\\[ *" + section + " *\\. *[\"']?" + ENTRY + "[\"']? *[.\\]].*\\R?";
        String values = "(?:(?:^[ \\t]*(?:#.*)?\\R)*+^[ \\t]*[^\\[#\\s].*\\R?)*+";
        return text.replaceAll("(?m)(?:^\\R)?" + header + values, "");
    }
}
