package dev.baton.terminal;

import dev.baton.config.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Keeps different agents' terminal names apart. */
public final class Scopes {
    private static final String EXPLICIT = "BATON_SCOPE";

    /** The variables that decide a scope: Baton's own, then agent CLIs' conversation ids. */
    public static final List<String> VARIABLES = List.of(EXPLICIT, "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID");

    private Scopes() {}

    public static String of(Caller caller, @Nullable String given) {
        Optional<String> explicit = Optional.ofNullable(given).or(() -> caller.variable(EXPLICIT));
        if (explicit.isPresent()) {
            return Limits.requireLine("scope", explicit.get(), Limits.TEXT_LENGTH);
        }
        // An agent that another one started has both ids, and either alone could be shared with its siblings.
        StringJoiner conversation = new StringJoiner("+");
        for (String name : VARIABLES) {
            caller.variable(name).ifPresent(conversation::add);
        }
        return conversation.length() > 0
                ? conversation.toString()
                : projectRoot(caller.directory()).toString();
    }

    private static Path projectRoot(Path directory) {
        Path real;
        try {
            real = directory.toRealPath();
        } catch (IOException _) {
            // It was deleted under the caller, whose project is still where it was.
            real = directory;
        }
        for (Path folder = real; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(".git"))) {
                return folder;
            }
        }
        return real;
    }
}
