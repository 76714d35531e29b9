package dev.baton.contract;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Takes in panes that the user made in a multiplexer of their own. Closing one only releases it. */
public interface Adopter extends PaneSource {
    /** {@code caller} tells which server or session {@code pane} is in. */
    record Adoption(String pane, Environment caller, Path directory, TerminalId id, TerminalFiles files) {}

    /** What no adopted pane can promise, and then {@code more}. */
    static List<String> limits(String... more) {
        return Stream.concat(
                        Stream.of(
                                "typing does not take it over, so keys and the agent's input can mix: a person uses take and handback",
                                "what a person did stays on its screen, where snapshot shows it",
                                "its shell is not Baton's, so there is no run and no exit status"),
                        Arrays.stream(more))
                .toList();
    }

    Pane adopt(Adoption adoption, Runnable listener);
}
