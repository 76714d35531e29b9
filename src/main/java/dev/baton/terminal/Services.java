package dev.baton.terminal;

import dev.baton.config.Home;
import dev.baton.contract.Backends;
import dev.baton.events.EventBus;
import dev.baton.output.LogWatcher;
import dev.baton.store.KeyStore;
import dev.baton.store.TerminalStore;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicBoolean;

/** What every terminal works with. */
record Services(
        Home home,
        Backends backends,
        TerminalStore store,
        KeyStore keys,
        LogWatcher logs,
        EventBus events,
        InstantSource clock,
        AtomicBoolean stopping) {}
