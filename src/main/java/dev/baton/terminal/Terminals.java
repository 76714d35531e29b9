package dev.baton.terminal;

import dev.baton.config.Home;
import dev.baton.contract.Backends;
import dev.baton.events.EventBus;
import dev.baton.output.LogWatcher;
import dev.baton.store.Database;
import dev.baton.store.KeyStore;
import dev.baton.store.TerminalStore;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** All the operations on terminals, for the ways in to translate to. Making it finds the existing terminals again. */
public final class Terminals implements AutoCloseable {
    private final Services services;
    private final Database database;
    private final Registry registry;
    private final Closing closing;
    private final Opening opening;
    private final Adopting adopting;

    public Terminals(Home home, Backends backends, InstantSource clock) throws IOException {
        database = new Database(home.database());
        services = new Services(
                home,
                backends,
                new TerminalStore(database),
                new KeyStore(database),
                new LogWatcher(),
                new EventBus(),
                clock,
                new AtomicBoolean());
        registry = new Registry(services);
        closing = new Closing(registry);
        Naming naming = new Naming(registry, closing);
        opening = new Opening(services, registry, naming, closing);
        adopting = new Adopting(services, registry, naming, opening);
        try {
            registry.recover();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public Opening opening() {
        return opening;
    }

    public Adopting adopting() {
        return adopting;
    }

    public Running running() {
        return new Running(registry, opening, services.keys());
    }

    public TerminalStatus identify(Address address, Duration timeout, Caller caller) {
        return Identifying.identify(registry.get(address), timeout, caller);
    }

    public Sending sending() {
        return new Sending(registry, services.keys());
    }

    public Waiting waiting() {
        return new Waiting(registry);
    }

    public Reading reading() {
        return new Reading(registry);
    }

    public Handing handing() {
        return new Handing(registry, services.clock());
    }

    public Closing closing() {
        return closing;
    }

    /** {@code only} is null for the events of all terminals. */
    public EventFeed events(@Nullable Address only) {
        return new EventFeed(registry, services, only);
    }

    Backends backends() {
        return services.backends();
    }

    /** Makes every wait return what it has. */
    public void interruptWaits() {
        services.stopping().set(true);
        registry.all().forEach(terminal -> terminal.changes().signal());
    }

    /** The terminals live on. */
    @Override
    public void close() throws IOException {
        services.stopping().set(true);
        services.backends().close();
        services.logs().close();
        database.close();
    }
}
