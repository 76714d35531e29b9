package dev.baton.conformance;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** A part of the conformance suite. It runs on tmux, or on each of {@code -Dbackends=tmux,zellij,pty}. */
@ParameterizedClass(name = "{0}")
@MethodSource("backends")
abstract class OnEveryBackend {
    @Parameter
    String backend;

    Baton baton;

    static String[] backends() {
        return System.getProperty("backends", "tmux").split(",", -1);
    }

    /** The full counts take minutes, so only {@code -Dthorough} asks for them. */
    static int rounds(int usual, int thorough) {
        return System.getProperty("thorough") == null ? usual : thorough;
    }

    @BeforeEach
    void openHome() {
        baton = new Baton().with("BATON_BACKEND", backend);
        if (!backend.equals("pty")) {
            Needs.programs(baton, backend);
        }
    }

    @AfterEach
    void closeHome() {
        baton.close();
    }

    /** Zellij's own bindings take the first Ctrl-b. */
    String shareKeys() {
        return backend.equals("zellij") ? "\002\002s" : "\002s";
    }
}
