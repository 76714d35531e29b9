package dev.baton.contract;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One live terminal in a backend.
 *
 * <p>Methods that take a {@link Turn} check it and act in one atomic step, so that no byte follows a person's first
 * key. That key moves any turn to {@link Turn#HELD} with no help from the daemon.
 */
public interface Pane {
    /** The session leader of the terminal, from which all its processes descend. */
    long leader();

    Path tty();

    /** Empty once the pane is gone. */
    Optional<PaneState> state();

    WriteOutcome write(Turn during, List<Input> inputs);

    /** Empty if the turn is another, or the pane is gone. With {@code ansi} the rows carry their attributes. */
    Optional<Screen> screen(Turn during, boolean ansi);

    /** For a log that is not the terminal's own stream: brings it up to date, appends a mark, and returns true. */
    default boolean insert(String mark) {
        return false;
    }

    /**
     * Moves the turn, if it is {@code from}. {@link Turn#HELD} stops the recording, and {@link Turn#AGENT} resumes it.
     * Leaving {@link Turn#SUBMITTED} delivers the Enter that was held back.
     */
    boolean pass(Turn from, Turn to);

    /**
     * Tells attached people why they are wanted, until the agent's next turn, and rings them.
     *
     * @param secret makes their Enter move the turn to {@link Turn#SUBMITTED}
     */
    void announce(String reason, boolean secret);

    /** Erases the scrollback and the main screen, and shows {@code prompt} there. A full-screen program's stays. */
    void wipe(Turn during, String prompt);

    /** The command that attaches a person's terminal to this one. */
    List<String> attachCommand(boolean watchOnly);

    /** What this pane cannot promise. */
    List<String> limits();

    /** Removes or releases the pane, and returns whether it did. Ending its processes is the caller's job. */
    boolean close(Turn during);
}
