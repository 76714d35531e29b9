package dev.baton.cli;

import dev.baton.config.Home;
import dev.baton.terminal.Terminals;
import java.io.IOException;
import java.util.List;

/** The daemon, as far as commands need it. */
public interface Host {
    Home home();

    /** The first use makes this process the running daemon. */
    Terminals terminals();

    /** Terminals in another folder, which leave this process as it was. */
    Terminals scratchTerminals(Home scratch) throws IOException;

    /** The command that serves MCP for this caller. */
    List<String> mcpServer(Console caller);

    boolean isRunning();

    /** Begins to stop. Calls in flight are answered first. */
    void stop();
}
