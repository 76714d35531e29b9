package dev.baton.cli;

import dev.baton.terminal.Address;
import dev.baton.terminal.Scopes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command about one terminal. */
abstract class TerminalAction extends Action {
    static final String SCOPE_HELP =
            "The scope of NAME. Default: BATON_SCOPE, else the agent's conversation, else the project root.";

    @Parameters(index = "0", paramLabel = "NAME", description = "The terminal's name or id.")
    String name;

    @Option(names = "--scope", paramLabel = "S", description = SCOPE_HELP, order = 97)
    @Nullable
    String scope;

    @Override
    final int perform(Call call) {
        return perform(call, new Address(name, Scopes.of(call.console(), scope)));
    }

    abstract int perform(Call call, Address address);
}
