package dev.baton.output;

import dev.baton.contract.Size;

/**
 * All that it takes to read one terminal's output.
 *
 * @param trigger what is typed to start a run, whose echo is not output
 */
public record TerminalOutput(Recording recording, String nonce, Size size, String trigger) {}
