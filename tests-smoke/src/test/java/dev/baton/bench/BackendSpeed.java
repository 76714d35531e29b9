package dev.baton.bench;

import static dev.baton.bench.Bench.amount;
import static dev.baton.bench.Bench.interleave;
import static dev.baton.bench.Bench.ratio;
import static dev.baton.bench.Benchmark.NO_TARGET;

/** The other backends against tmux's. */
final class BackendSpeed {
    private BackendSpeed() {}

    static void compare(Bench bench) {
        bench.baton("open", "tmux", "--backend", "tmux");
        for (String backend : bench.backends()) {
            if (!backend.equals("tmux")) {
                bench.baton("open", backend, "--backend", backend);
                ratio(
                        "run true on " + backend + " / on tmux",
                        interleave(
                                100,
                                1000,
                                () -> bench.baton("run", backend, "--", "true"),
                                () -> bench.baton("run", "tmux", "--", "true")),
                        1.25);
                ratio(
                        "open on " + backend + " / bare pty4j JVM",
                        interleave(
                                2,
                                15,
                                () -> bench.baton("open", "--backend", backend),
                                () -> bench.java(
                                        BarePty.class,
                                        "-XX:TieredStopAtLevel=1",
                                        "-XX:+UseSerialGC",
                                        "-XX:-UsePerfData")),
                        backend.equals("pty") ? 1.5 : NO_TARGET);
                bench.baton(
                        "run", backend, "--timeout", "5m", "--", "yes $'\\e[32mok\\e[m größe 東京' | head -c 300000000");
                amount(
                        "host's peak memory in a flood, " + backend,
                        bench.memory(bench.baton.holderOf(backend), "VmHWM"),
                        60,
                        "MB");
            }
        }
    }
}
