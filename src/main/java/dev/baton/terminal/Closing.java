package dev.baton.terminal;

import dev.baton.contract.Pane;
import dev.baton.contract.TerminalId;
import dev.baton.contract.Turn;
import dev.baton.events.Event;
import dev.baton.os.Proc;
import dev.baton.os.ProcessStat;
import dev.baton.os.ProcessTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Closes terminals, with all the processes that they started. */
public final class Closing {
    /**
     * A terminal that is no more.
     *
     * @param released whether it was adopted, and so goes on without Baton
     * @param survivors processes that Baton was not allowed to end, such as root's
     */
    public record Closed(TerminalId id, String name, boolean released, Set<Long> survivors) {}

    /** {@code scope} is null for all of them. */
    public record Sweep(@Nullable String scope, boolean busyToo, boolean dryRun) {}

    public record Cleanup(List<String> closed, List<Kept> kept, Set<Long> survivors) {}

    public record Kept(String name, Reason reason) {}

    public enum Reason {
        BUSY,
        HUMAN_OWNED,
        ADOPTED
    }

    private final Registry registry;

    Closing(Registry registry) {
        this.registry = registry;
    }

    public Closed close(Address address) {
        return close(registry.get(address));
    }

    public Cleanup cleanup(Sweep sweep) {
        List<ProcessStat> before = Proc.SYSTEM.all();
        Map<Terminal, ProcessTree> closed = new LinkedHashMap<>();
        List<Kept> kept = new ArrayList<>();
        for (Terminal terminal : registry.all()) {
            if (sweep.scope() != null && !sweep.scope().equals(terminal.row().scope())) {
                continue;
            }
            synchronized (terminal) {
                Turns.follow(terminal);
                ProcessTree tree = treeOf(terminal);
                if (terminal.isClosed()) {
                    continue;
                }
                if (terminal.row().isAdopted() && terminal.pane().isPresent()) {
                    kept.add(new Kept(terminal.row().name(), Reason.ADOPTED));
                } else if (!terminal.ownership().isHuman() && !sweep.busyToo() && isBusy(terminal, before)) {
                    kept.add(new Kept(terminal.row().name(), Reason.BUSY));
                } else if (terminal.ownership().isHuman() || !(sweep.dryRun() || hangUp(terminal))) {
                    kept.add(new Kept(terminal.row().name(), Reason.HUMAN_OWNED));
                } else {
                    closed.put(terminal, tree);
                }
            }
        }
        Set<Long> survivors = sweep.dryRun() ? Set.of() : finish(closed, before);
        return new Cleanup(
                closed.keySet().stream().map(terminal -> terminal.row().name()).toList(), kept, survivors);
    }

    Closed close(Terminal terminal) {
        List<ProcessStat> before = Proc.SYSTEM.all();
        ProcessTree tree;
        synchronized (terminal) {
            Turns.follow(terminal);
            Refusals.requireAgents(terminal);
            tree = treeOf(terminal);
            if (!hangUp(terminal)) {
                throw Refusals.afterRefusal(terminal);
            }
        }
        return new Closed(
                terminal.row().id(),
                terminal.row().name(),
                terminal.row().isAdopted(),
                finish(Map.of(terminal, tree), before));
    }

    /** Undoes an opening that failed, whoever's turn it is. */
    void abandon(Terminal terminal) {
        List<ProcessStat> before = Proc.SYSTEM.all();
        ProcessTree tree = treeOf(terminal);
        terminal.close();
        ProcessTree.end(List.of(tree), before);
        registry.remove(terminal);
    }

    /** A shell's background job, such as a server, is work too. */
    private static boolean isBusy(Terminal terminal, List<ProcessStat> processes) {
        State state = terminal.refresh();
        long shell = terminal.pid().orElse(0);
        long leader = terminal.pane().map(Pane::leader).orElse(-1L);
        return state == State.RUNNING
                || (state == State.IDLE
                        && processes.stream()
                                .anyMatch(process -> process.session() == leader
                                        && process.pid() != leader
                                        && process.pid() != shell
                                        && process.isAlive()));
    }

    /** Fails if a person's key came first. */
    private static boolean hangUp(Terminal terminal) {
        if (terminal.pane()
                .filter(pane -> !pane.close(Turn.AGENT) && pane.state().isPresent())
                .isPresent()) {
            return false;
        }
        terminal.close();
        return true;
    }

    private Set<Long> finish(Map<Terminal, ProcessTree> terminals, List<ProcessStat> before) {
        Set<Long> survivors = terminals.isEmpty() ? Set.of() : ProcessTree.end(List.copyOf(terminals.values()), before);
        for (Terminal terminal : terminals.keySet()) {
            registry.remove(terminal);
            terminal.publish(Event.Type.CLOSED, null, null);
        }
        return survivors;
    }

    private static ProcessTree treeOf(Terminal terminal) {
        return new ProcessTree(
                terminal.pane()
                        .filter(_ -> !terminal.row().isAdopted())
                        .map(pane -> OptionalLong.of(pane.leader()))
                        .orElseGet(OptionalLong::empty),
                Terminal.TREE_VARIABLE + "=" + terminal.row().nonce());
    }
}
