package dev.baton.terminal;

import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.TerminalId;
import dev.baton.os.Folders;
import dev.baton.store.TerminalStore;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Every terminal that has been opened and not closed, by id and by name. */
final class Registry {

    private static final int CANDIDATES = 5;

    private final Services services;
    private final Map<TerminalId, Terminal> byId = new ConcurrentHashMap<>();
    private final Map<Address, Terminal> byName = new ConcurrentHashMap<>();

    Registry(Services services) {
        this.services = services;
    }

    /** Finds again what earlier daemons opened. */
    void recover() {
        for (TerminalStore.Stored stored : services.store().all()) {
            Terminal terminal = new Terminal(stored, services);
            synchronized (terminal) {
                terminal.shells().recover();
                terminal.shells()
                        .own()
                        .ifPresent(shell -> services.keys()
                                .removeRun(stored.row().id(), shell.status().started() + 1));
                services.backends()
                        .source(stored.row().backend(), stored.row().placement())
                        .find(stored.row().id(), terminal.files(), Turns.listener(terminal))
                        .ifPresentOrElse(terminal::attach, terminal::paneGone);
                Turns.follow(terminal);
            }
            add(terminal);
        }
    }

    void add(Terminal terminal) {
        byId.put(terminal.row().id(), terminal);
        byName.put(nameOf(terminal), terminal);
    }

    /** Forgets a terminal and deletes its files. */
    void remove(Terminal terminal) {
        terminal.close();
        Folders.delete(terminal.files().folder());
        services.store().remove(terminal.row().id());
        byName.remove(nameOf(terminal), terminal);
        byId.remove(terminal.row().id());
    }

    int size() {
        return byId.size();
    }

    /** Oldest first. */
    List<Terminal> all() {
        return byId.values().stream()
                .sorted(Comparator.comparing(terminal -> terminal.row().openedAt()))
                .toList();
    }

    Optional<Terminal> find(Address address) {
        return Optional.ofNullable(
                TerminalId.isId(address.nameOrId())
                        ? byId.get(new TerminalId(address.nameOrId()))
                        : byName.get(address));
    }

    Terminal get(Address address) {
        return find(address).orElseThrow(() -> notFound(address));
    }

    /** For people, who need not know an agent's scope: a name that only one terminal has is enough. */
    Terminal getInAnyScope(Address address) {
        return find(address).orElseGet(() -> {
            List<Terminal> namesakes = namesakes(address);
            if (namesakes.size() != 1) {
                throw notFound(address);
            }
            return namesakes.getFirst();
        });
    }

    private List<Terminal> namesakes(Address address) {
        return all().stream()
                .filter(terminal -> terminal.row().name().equals(address.nameOrId()))
                .toList();
    }

    private BatonException notFound(Address address) {
        String candidates = namesakes(address).stream()
                .limit(CANDIDATES)
                .map(terminal -> terminal.row().id() + " in " + terminal.row().scope())
                .collect(Collectors.joining(", "));
        return new BatonException(
                ErrorCode.NOT_FOUND,
                "no terminal '" + address.nameOrId() + "'"
                        + (TerminalId.isId(address.nameOrId()) ? "" : " in scope " + address.scope()),
                candidates.isEmpty()
                        ? "See what there is with: baton list; start one with: baton open NAME, or run's --open"
                        : "Other scopes have one, reached by id: " + candidates);
    }

    private static Address nameOf(Terminal terminal) {
        return new Address(terminal.row().name(), terminal.row().scope());
    }
}
