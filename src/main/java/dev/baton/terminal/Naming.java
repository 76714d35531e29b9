package dev.baton.terminal;

import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import dev.baton.contract.TerminalId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each new terminal a name that is free in its scope. */
final class Naming {
    /** Makes a terminal. It runs {@code vacate} once nothing is left to refuse, which closes the ended one of that name. */
    interface Maker {
        Terminal make(String name, Runnable vacate);
    }

    private final Registry registry;
    private final Closing closing;
    /** Calls that could claim the same name take turns. */
    private final List<Object> locks = Stream.generate(Object::new).limit(64).toList();

    Naming(Registry registry, Closing closing) {
        this.registry = registry;
        this.closing = closing;
    }

    /** Without a {@code wanted} name, it takes the first free one that begins with {@code stem}. */
    Terminal claim(@Nullable String wanted, String stem, String scope, Maker maker) {
        for (int number = 1; ; number++) {
            Address address = new Address(requireNonNullElse(wanted, stem + "-" + number), scope);
            synchronized (lockFor(address)) {
                Optional<Terminal> existing = registry.find(address);
                if (existing.isEmpty() || (wanted != null && isReplaceable(existing.get()))) {
                    return make(address.nameOrId(), existing, maker);
                }
                if (wanted != null) {
                    throw new BatonException(
                            ErrorCode.NAME_TAKEN,
                            "'" + wanted + "' is already open",
                            "Use it, choose another name, or: baton close " + Refusals.word(existing.get()));
                }
            }
        }
    }

    /** The live terminal at this address, or else a new one there. */
    Terminal findOrClaim(Address address, Maker maker) {
        if (TerminalId.isId(address.nameOrId())) {
            return registry.get(address);
        }
        synchronized (lockFor(address)) {
            Optional<Terminal> existing = registry.find(address);
            return existing.filter(terminal -> !isReplaceable(terminal))
                    .orElseGet(() -> make(address.nameOrId(), existing, maker));
        }
    }

    private Terminal make(String name, Optional<Terminal> replaced, Maker maker) {
        Limits.requireLine("name", name, Limits.NAME_LENGTH);
        if (name.startsWith("-") || TerminalId.isId(name)) {
            throw BatonException.invalid(
                    "the name '" + name + "' would be read as an option or an id", "Choose another.");
        }
        if (registry.size() >= Limits.TERMINALS) {
            throw new BatonException(
                    ErrorCode.BUSY,
                    Limits.TERMINALS + " terminals are open, which is the limit",
                    "Close some with: baton cleanup");
        }
        return maker.make(name, () -> replaced.ifPresent(closing::close));
    }

    private static boolean isReplaceable(Terminal terminal) {
        return terminal.refresh().hasEnded() && !terminal.ownership().isHuman();
    }

    private Object lockFor(Address address) {
        return locks.get(Math.floorMod(address.hashCode(), locks.size()));
    }
}
