package dev.baton.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Every speed target, each against its baseline in the same run. docs/performance.md describes the method. */
public final class Benchmark {
    static final double NO_TARGET = Double.NaN;

    private Benchmark() {}

    public static void main(String[] arguments) {
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        Map<String, Consumer<Bench>> all = new LinkedHashMap<>();
        all.put("run", ShellSpeed::run);
        all.put("output", ShellSpeed::output);
        all.put("open", ShellSpeed::open);
        all.put("start", ShellSpeed::start);
        all.put("crowd", ShellSpeed::crowd);
        all.put("flood", ShellSpeed::flood);
        all.put("backends", BackendSpeed::compare);
        all.put("shells", ShellSpeed::dialects);
        all.put("mcp", PeerSpeed::mcp);
        all.put("peers", PeerSpeed::peers);
        all.put("prompt", InteractiveSpeed::prompt);
        all.put("repl", InteractiveSpeed::repl);
        all.put("takeover", InteractiveSpeed::takeover);
        if (!all.keySet().containsAll(List.of(arguments))) {
            System.err.println("The measurements are: " + String.join(", ", all.keySet()));
            System.exit(2);
        }
        System.out.printf("%-52s %12s %12s %8s  %s%n", "median of", "Baton", "baseline", "ratio", "target");
        for (String name : arguments.length == 0 ? all.keySet() : List.of(arguments)) {
            try (Bench bench = new Bench()) {
                all.get(name).accept(bench);
            }
        }
    }
}
