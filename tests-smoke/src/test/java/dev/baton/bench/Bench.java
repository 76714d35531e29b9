package dev.baton.bench;

import dev.baton.conformance.Baton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** One Baton and one bare tmux server, both private, to be timed side by side. */
final class Bench implements AutoCloseable {
    final Baton baton = new Baton().with("BATON_SCOPE", "bench").with("HISTFILE", "/dev/null");

    private final Spawner spawner = new Spawner(baton.environment());
    private final String tmux = baton.shell("command -v tmux").out().strip();
    final String socket = baton.project().resolve("bare.sock").toString();

    Bench() {
        tmux("new-session", "-d", "-s", "bare", "-x", "120", "-y", "40", "bash --noprofile --norc");
    }

    double baton(String... arguments) {
        return spawner.time(baton.commandLine(arguments));
    }

    /** A plain JVM with the product's libraries. */
    double java(Class<?> main, String... options) {
        Path build = Baton.CHECKOUT.resolve("target/dist/current");
        List<String> argv =
                new ArrayList<>(List.of(build.resolve("jdk/bin/java").toString()));
        argv.addAll(List.of(options));
        argv.addAll(List.of(
                "-cp",
                Baton.CHECKOUT.resolve("tests-smoke/target/test-classes") + ":" + build.resolve("lib") + "/*",
                main.getName()));
        return spawner.time(argv);
    }

    List<String> backends() {
        if (baton.shell("command -v zellij").status() != 0) {
            System.out.println("zellij: skipped, since it is not on PATH");
            return List.of("tmux", "pty");
        }
        return List.of("tmux", "zellij", "pty");
    }

    /** A field of the process's status, in MB. */
    double memory(long pid, String field) {
        return Double.parseDouble(baton.shell("awk '/^" + field + ":/ {print $2}' /proc/" + pid + "/status")
                        .out())
                * 1024
                / 1e6;
    }

    double tmux(String... arguments) {
        return spawner.time(Stream.concat(Stream.of(tmux, "-S", socket, "-f", "/dev/null"), Arrays.stream(arguments))
                .toList());
    }

    /** What an agent does without Baton: three calls. */
    double byHand(String command) {
        return tmux("send-keys", "-t", "=bare:", command + "; tmux wait-for -S done", "Enter")
                + tmux("wait-for", "done")
                + tmux("capture-pane", "-p", "-t", "=bare:");
    }

    /** The same three commands in one call. */
    double chained(String command) {
        return tmux(
                "send-keys",
                "-t",
                "=bare:",
                command + "; tmux wait-for -S done",
                "Enter",
                ";",
                "wait-for",
                "done",
                ";",
                "capture-pane",
                "-p",
                "-t",
                "=bare:");
    }

    /** Takes turns between the measurements, so that both meet the same machine, and returns their medians. */
    static double[] interleave(int warmUp, int rounds, DoubleSupplier... measurements) {
        double[][] samples = new double[measurements.length][warmUp + rounds];
        for (int round = 0; round < warmUp + rounds; round++) {
            for (int i = 0; i < measurements.length; i++) {
                samples[i][round] = measurements[i].getAsDouble();
            }
        }
        return Arrays.stream(samples)
                .mapToDouble(times -> Arrays.stream(times).skip(warmUp).sorted().toArray()[rounds / 2])
                .toArray();
    }

    static void ratio(String what, double[] medians, double target) {
        double ratio = medians[0] / medians[1];
        System.out.printf(
                "%-52s %9.2f ms %9.2f ms %7.2fx  %s%n",
                what, medians[0], medians[1], ratio, verdict(ratio, target, "x"));
    }

    static void amount(String what, double value, double target, String unit) {
        System.out.printf("%-52s %9.2f %-25s %s%n", what, value, unit, verdict(value, target, " " + unit));
    }

    private static String verdict(double value, double target, String unit) {
        return Double.isNaN(target)
                ? ""
                : (value <= target ? "meets " : "MISSES ")
                        + Double.toString(target).replaceFirst("\\.0$", "")
                        + unit;
    }

    @Override
    public void close() {
        tmux("kill-server");
        baton.close();
    }
}
