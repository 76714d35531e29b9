package dev.baton.bench;

import static dev.baton.bench.Bench.amount;
import static dev.baton.bench.Bench.interleave;
import static dev.baton.bench.Bench.ratio;
import static dev.baton.bench.Benchmark.NO_TARGET;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Eventually;
import dev.baton.conformance.Pending;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Running commands and opening shells. */
final class ShellSpeed {
    private static final Duration IDLE_SAMPLE = Duration.ofSeconds(10);

    private ShellSpeed() {}

    static void run(Bench bench) {
        bench.baton("open", "work");
        AtomicInteger keys = new AtomicInteger();
        ratio(
                "run true / three tmux calls",
                interleave(100, 1000, () -> runTrue(bench, "work"), () -> bench.byHand("true")),
                0.5);
        ratio(
                "run --json --key true / three tmux calls",
                interleave(
                        50,
                        300,
                        () -> bench.baton("run", "work", "--json", "--key", "k" + keys.incrementAndGet(), "--", "true"),
                        () -> bench.byHand("true")),
                NO_TARGET);
        ratio(
                "run of 10 KB of output / three tmux calls",
                interleave(50, 300, () -> bench.baton("run", "work", "--", "seq 2200"), () -> bench.byHand("seq 2200")),
                NO_TARGET);
    }

    static void output(Bench bench) {
        List<String> backends = bench.backends();
        backends.forEach(backend -> bench.baton("open", backend, "--backend", backend));
        Map<String, String> kinds = new LinkedHashMap<>();
        kinds.put("text", "base64 /dev/urandom");
        kinds.put("short lines", "seq 100000000");
        kinds.put(
                "coloured UTF-8", "yes $'\\e[32mok\\e[0m größe \\e[1m東京\\e[0m compiled module number 12345 in 67 ms'");
        Path file = bench.baton.project().resolve("output");
        kinds.forEach((kind, source) -> {
            bench.baton.shell(source + " | head -c 50000000 > output");
            String command = "cat " + file;
            double[] medians = interleave(
                    0,
                    5,
                    Stream.<DoubleSupplier>concat(
                                    Stream.of(() -> bench.byHand(command)),
                                    backends.stream()
                                            .map(backend -> () ->
                                                    bench.baton("run", backend, "--timeout", "5m", "--", command)))
                            .toArray(DoubleSupplier[]::new));
            for (int i = 0; i < backends.size(); i++) {
                ratio(
                        "50 MB of " + kind + " on " + backends.get(i) + " / bare pane",
                        new double[] {medians[i + 1], medians[0]},
                        1.25);
            }
        });
    }

    static void dialects(Bench bench) {
        bench.baton("open", "bash");
        for (String shell : List.of("zsh", "fish", "dash", "mksh", "ash")) {
            if (bench.baton.call("open", shell, "--shell", shell).status() != 0) {
                System.out.println(shell + ": skipped, since it is not on PATH");
                continue;
            }
            ratio(
                    "run true in " + shell + " / in bash",
                    interleave(100, 500, () -> runTrue(bench, shell), () -> runTrue(bench, "bash")),
                    2);
        }
        bench.baton("open", "nested", "--", "script", "-qc", "bash --norc", "/dev/null");
        bench.baton("identify", "nested");
        ratio(
                "run true in a bash behind a relay / in bash",
                interleave(100, 500, () -> runTrue(bench, "nested"), () -> runTrue(bench, "bash")),
                NO_TARGET);
    }

    static void open(Bench bench) {
        ratio(
                "open / tmux new-session",
                interleave(
                        5,
                        40,
                        () -> bench.baton("open"),
                        () -> bench.tmux("new-session", "-d", "bash --noprofile --norc")),
                10);
    }

    static void start(Bench bench) {
        double[] medians = interleave(
                1,
                11,
                () -> {
                    double time = bench.baton("run", "work", "--open", "--", "true");
                    long daemon = bench.baton.daemonPid();
                    bench.baton("close", "work");
                    bench.baton("daemon", "stop");
                    Eventually.holds(() -> !Baton.isAlive(daemon));
                    return time;
                },
                () -> bench.java(Hello.class));
        ratio("first call (daemon, tmux, shell, run) / Java hello", medians, 2);
    }

    static void crowd(Bench bench) {
        for (int i = 0; i < 100; i++) {
            bench.baton("run", "shell" + i, "--open", "--", "true");
        }
        try (Bench single = new Bench()) {
            single.baton("open", "work");
            ratio(
                    "run among 100 shells / run with one",
                    interleave(100, 1000, () -> runTrue(bench, "shell50"), () -> runTrue(single, "work")),
                    1.1);
        }
        long daemon = bench.baton.daemonPid();
        Duration before = processorTime(daemon);
        LockSupport.parkNanos(IDLE_SAMPLE.toNanos());
        amount(
                "daemon's processor use, 100 idle shells",
                100.0 * processorTime(daemon).minus(before).toNanos() / IDLE_SAMPLE.toNanos(),
                1,
                "%");
        amount("daemon's memory, 100 idle shells", bench.memory(daemon, "VmRSS"), 150, "MB");
        amount("list of 100 shells", interleave(5, 21, () -> bench.baton("list", "--json"))[0], NO_TARGET, "ms");
    }

    static void flood(Bench bench) {
        bench.baton("open", "work");
        double calm = interleave(100, 300, () -> runTrue(bench, "work"))[0];
        Pending flood = bench.baton.startJson("run", "flood", "--open", "--timeout", "60s", "--", "yes");
        double beside = interleave(100, 1000, () -> runTrue(bench, "work"))[0];
        flood.result().in("running");
        ratio("run beside a terminal running yes / run alone", new double[] {beside, calm}, NO_TARGET);
        amount("daemon's memory after a minute of yes", bench.memory(bench.baton.daemonPid(), "VmRSS"), 150, "MB");
        amount(
                "logs after a minute of yes",
                Double.parseDouble(bench.baton
                                .shell("du -sk \"$BATON_HOME/terminals\" | cut -f1")
                                .out())
                        / 1024,
                128,
                "MiB");
    }

    private static double runTrue(Bench bench, String name) {
        return bench.baton("run", name, "--", "true");
    }

    private static Duration processorTime(long pid) {
        return ProcessHandle.of(pid).orElseThrow().info().totalCpuDuration().orElseThrow();
    }
}
