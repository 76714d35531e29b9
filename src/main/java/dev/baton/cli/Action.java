package dev.baton.cli;

import picocli.CommandLine.Option;

/** A command. Picocli sets its fields afresh for each call, and no two calls share an instance at one time. */
abstract class Action {
    @Option(names = "--json", description = "Print the result as one JSON object.", order = 98)
    boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.",
            order = 99)
    boolean help;

    /** Returns the exit status. */
    abstract int perform(Call call) throws InterruptedException;

    /** Whether it has a use for words after {@code --}. */
    boolean takesTrailing() {
        return false;
    }
}
