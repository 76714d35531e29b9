package dev.baton.terminal;

import dev.baton.config.Limits;
import dev.baton.contract.Adopter;
import dev.baton.contract.BackendKind;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.Pane;
import dev.baton.contract.Placement;
import dev.baton.contract.Resources;
import dev.baton.contract.Size;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Tokens;
import dev.baton.contract.Turn;
import dev.baton.store.TerminalRow;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes in panes of the user's own. */
public final class Adopting {
    private static final Pattern TMUX_PANE = Pattern.compile("%\\d{1,9}");
    private static final Pattern ZELLIJ_PANE = Pattern.compile("(?:terminal_)?\\d{1,9}");

    private final Services services;
    private final Registry registry;
    private final Naming naming;
    private final Opening opening;

    Adopting(Services services, Registry registry, Naming naming, Opening opening) {
        this.services = services;
        this.registry = registry;
        this.naming = naming;
        this.opening = opening;
    }

    /** Without a name, one is chosen. */
    public synchronized TerminalStatus adopt(String pane, @Nullable String name, String scope, Caller caller) {
        BackendKind kind = kindOf(pane);
        Environment environment = caller.inheritance().environment();
        Terminal adopted = naming.claim(name, "pane", scope, (free, vacate) -> {
            vacate.run();
            TerminalRow row = new TerminalRow(
                    TerminalId.random(),
                    free,
                    scope,
                    kind,
                    Placement.ADOPTED,
                    null,
                    null,
                    false,
                    Tokens.random(6),
                    Size.DEFAULT,
                    caller.directory().toString(),
                    Limits.LOG_BYTES,
                    services.clock().instant());
            return opening.create(row, terminal -> {
                Pane taken = services.backends()
                        .adopter(kind)
                        .adopt(
                                new Adopter.Adoption(pane, environment, caller.directory(), row.id(), terminal.files()),
                                Turns.listener(terminal));
                refuseIfAdopted(taken, pane);
                Resources.replace(terminal.files().pid(), taken.leader() + "\n");
                terminal.attach(taken);
            });
        });
        return Inspection.of(adopted).status();
    }

    private void refuseIfAdopted(Pane taken, String pane) {
        for (Terminal other : registry.all()) {
            if (other.pane().filter(its -> its.leader() == taken.leader()).isPresent()) {
                taken.close(Turn.AGENT);
                throw new BatonException(
                        ErrorCode.NAME_TAKEN,
                        "pane " + pane + " is already Baton's terminal "
                                + other.row().id(),
                        "Use that id, or release it with: baton close "
                                + other.row().id());
            }
        }
    }

    private static BackendKind kindOf(String pane) {
        if (TMUX_PANE.matcher(pane).matches()) {
            return BackendKind.TMUX;
        }
        if (ZELLIJ_PANE.matcher(pane).matches()) {
            return BackendKind.ZELLIJ;
        }
        throw BatonException.invalid(
                "'" + pane + "' is not a pane's id", "Give tmux's, such as %3, or Zellij's, such as terminal_3.");
    }
}
