package dev.baton.install;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** JSON, with the comments and trailing commas that Gemini CLI and opencode allow. */
final class JsonSettings extends SettingsFile {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    /** Blanks and comments. */
    private static final String GAP = "(?:\\s++|//[^\\n]*+|/\\*[\\s\\S]*?\\*/)*+";

    private static final Pattern COMMA = Pattern.compile(GAP + ",");

    /** Where a member lies in the text, and where the one before it ends, if there is one. */
    private record Member(int start, int value, int end, OptionalInt previous) {}

    JsonSettings(Path file, String section) {
        super(file, section);
    }

    @Override
    ObjectMapper mapper() {
        return MAPPER;
    }

    @Override
    String adding(String text, ObjectNode server, String lineEnd) {
        if (MAPPER.readTree(text).isMissingNode()) {
            return adding(text + (text.isBlank() ? "" : lineEnd) + "{}" + lineEnd, server, lineEnd);
        }
        String entry = lineEnd + "    \"" + ENTRY + "\": " + MAPPER.writeValueAsString(server);
        int root = root(text);
        return member(text, root, section)
                .map(servers -> insert(text, servers.value(), entry, lineEnd + "  "))
                .orElseGet(() ->
                        insert(text, root, lineEnd + "  \"" + section + "\": {" + entry + lineEnd + "  }", lineEnd));
    }

    @Override
    String removing(String text) {
        Member servers = member(text, root(text), section).orElseThrow();
        String without = cut(text, member(text, servers.value(), ENTRY).orElseThrow());
        Member left = member(without, root(without), section).orElseThrow();
        return without.substring(left.value(), left.end()).matches("\\{\\s*}") ? cut(without, left) : without;
    }

    /** As the first member of the object that opens at {@code brace}. */
    private static String insert(String text, int brace, String member, String closing) {
        String rest = text.substring(brace + 1);
        boolean empty = Pattern.compile(GAP + "}").matcher(rest).lookingAt();
        return text.substring(0, brace + 1) + member + (!empty ? "," : rest.startsWith("}") ? closing : "") + rest;
    }

    /** With one of the commas around it. Comments stay. */
    private static String cut(String text, Member member) {
        String before = text.substring(0, member.start());
        // A line comment before it has to keep its line end.
        before = before.stripTrailing().lines().reduce("", (_, last) -> last).contains("//")
                ? before
                : before.stripTrailing();
        Matcher next = COMMA.matcher(text).region(member.end(), text.length());
        if (next.lookingAt()) {
            return before + text.substring(member.end(), next.end() - 1) + text.substring(next.end());
        }
        Matcher previous = COMMA.matcher(before).region(member.previous().orElse(before.length()), before.length());
        return (previous.lookingAt()
                        ? before.substring(0, previous.end() - 1) + before.substring(previous.end())
                        : before)
                + text.substring(member.end());
    }

    private static int root(String text) {
        try (JsonParser parser = MAPPER.createParser(text)) {
            parser.nextToken();
            return (int) parser.currentTokenLocation().getCharOffset();
        }
    }

    private static Optional<Member> member(String text, int brace, String name) {
        try (JsonParser parser = MAPPER.createParser(text.substring(brace))) {
            parser.nextToken();
            OptionalInt previous = OptionalInt.empty();
            for (String found = parser.nextName(); found != null; found = parser.nextName()) {
                int start = brace + (int) parser.currentTokenLocation().getCharOffset();
                parser.nextToken();
                int value = brace + (int) parser.currentTokenLocation().getCharOffset();
                parser.skipChildren().finishToken();
                int end = brace + (int) parser.currentLocation().getCharOffset();
                if (found.equals(name)) {
                    return Optional.of(new Member(start, value, end, previous));
                }
                previous = OptionalInt.of(end);
            }
            return Optional.empty();
        }
    }
}
