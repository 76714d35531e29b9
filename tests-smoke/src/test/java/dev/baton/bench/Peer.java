package dev.baton.bench;

import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A tool that runs commands in a shell, reached by {@link McpClient}. */
interface Peer {
    record Outcome(String output, int status) {}

    void open(String folder);

    Outcome run(String command);

    void close();

    /** Milliseconds. */
    default double time(String command) {
        long start = System.nanoTime();
        Outcome outcome = run(command);
        if (outcome.status() != 0) {
            throw new IllegalStateException(command + " gave " + outcome);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** Baton, or peer.py. */
    record WithBatonsTools(McpClient client) implements Peer {
        @Override
        public void open(String folder) {
            client.call("open", Map.of("name", "case", "cwd", folder));
        }

        @Override
        public Outcome run(String command) {
            JsonNode result = client.call("run", Map.of("name", "case", "command", command, "until", "done"));
            return new Outcome(
                    result.path("output").asString(""), result.path("exit_code").asInt(-1));
        }

        @Override
        public void close() {
            client.call("close", Map.of("name", "case"));
        }
    }

    /** It drives the benchmark's bare tmux server. */
    final class Libtmux implements Peer {
        private final McpClient client;
        private final Bench bench;
        private String shown = "";

        Libtmux(McpClient client, Bench bench) {
            this.client = client;
            this.bench = bench;
        }

        @Override
        public void open(String folder) {
            shown = "";
            bench.tmux(
                    "new-session",
                    "-d",
                    "-s",
                    "case",
                    "-x",
                    "120",
                    "-y",
                    "40",
                    "-c",
                    folder,
                    "bash --noprofile --norc; cat");
        }

        /** Its output is the pane's rows by design, so earlier rows, the prompts and the echo are taken out for it. */
        @Override
        public Outcome run(String command) {
            JsonNode result = client.call(
                    "run_command",
                    Map.of(
                            "session_name",
                            "case",
                            "command",
                            command,
                            "timeout",
                            10,
                            "max_lines",
                            10_000,
                            "suppress_history",
                            false));
            String before = shown;
            shown = result.path("output")
                    .valueStream()
                    .map(JsonNode::asString)
                    .collect(Collectors.joining("\n"))
                    .replaceAll("(?m)^>( .*)?\\n|bash-[\\d.]+[#$]( .*)?\\n?", "");
            return new Outcome(
                    shown.startsWith(before) ? shown.substring(before.length()) : shown,
                    result.path("exit_status").asInt(-1));
        }

        @Override
        public void close() {
            bench.tmux("kill-session", "-t", "=case");
        }
    }
}
