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
        if (backend.equals("zellij")) {
            // Its default keys switch modes, which takes a pause that nothing on the screen tells the end of.
            baton.shell(
                    "mkdir -p ~/.config/zellij && echo 'keybinds { unbind \"Ctrl b\"; shared { bind \"Ctrl y\" { Detach; }; }; }' > ~/.config/zellij/config.kdl");
        }
    }

    @AfterEach
    void closeHome() {
        baton.close();
    }

    String detachKeys() {
        return backend.equals("zellij") ? "\031" : Person.DETACH;
    }
}
