package dev.baton.mcp;

import java.util.List;
import java.util.Map;

/** Carries out one command line with {@code --json}. */
public interface Operations {
    /** One call. Closing it, from any thread, ends the waiting as a caller's death would. */
    interface Call extends AutoCloseable {
        /** Returns the JSON that was printed. */
        String await();

        @Override
        void close();
    }

    /** {@code variables} override those that decide the scope. */
    Call prepare(List<String> argv, Map<String, String> variables);
}
