package dev.baton.bench;

import static dev.baton.bench.Bench.amount;
import static dev.baton.bench.Bench.interleave;
import static dev.baton.bench.Bench.ratio;
import static dev.baton.bench.Benchmark.NO_TARGET;

import dev.baton.conformance.Baton;
import dev.baton.conformance.RunCase;
import dev.baton.contract.Resources;
import java.util.List;

/** Baton's MCP server against tmux by hand, and against its peers. */
final class PeerSpeed {
    private PeerSpeed() {}

    static void mcp(Bench bench) {
        try (McpClient client = new McpClient(bench.baton, Baton.LAUNCHER.toString(), "mcp")) {
            Peer baton = new Peer.WithBatonsTools(client);
            baton.open("/");
            ratio(
                    "MCP run true / chained tmux call",
                    interleave(300, 1000, () -> baton.time("true"), () -> bench.chained("true")),
                    0.5);
            ratio(
                    "MCP run of 10 KB / chained tmux call",
                    interleave(50, 300, () -> baton.time("seq 2200"), () -> bench.chained("seq 2200")),
                    NO_TARGET);
        }
        amount("MCP server's start", interleave(1, 7, () -> bench.baton("mcp"))[0], NO_TARGET, "ms");
    }

    static void peers(Bench bench) {
        if (bench.baton
                        .shell("command -v libtmux-mcp && python3 -c 'import pexpect, openhands.tools'")
                        .status()
                != 0) {
            System.out.println("peers: skipped. With Python 3.12: pip install libtmux-mcp openhands-tools pexpect");
            return;
        }
        Baton user = bench.baton
                .with("LIBTMUX_SOCKET_PATH", bench.socket)
                .with("TMUX_TMPDIR", bench.baton.root().toString());
        String adapter = Resources.install(PeerSpeed.class, "peer.py", bench.baton.root())
                .toString();
        try (McpClient own = new McpClient(user, Baton.LAUNCHER.toString(), "mcp");
                McpClient libtmux = new McpClient(user, "env", "libtmux-mcp");
                McpClient openHands = new McpClient(user, "env", "python3", adapter, "openhands");
                McpClient pexpect = new McpClient(user, "env", "python3", adapter, "pexpect")) {
            Peer baton = new Peer.WithBatonsTools(own);
            score(bench, "Baton", baton);
            baton.open("/");
            interleave(300, 1, () -> baton.time("true"));
            compare(bench, baton, "libtmux-mcp", new Peer.Libtmux(libtmux, bench), 0.1);
            compare(bench, baton, "OpenHands", new Peer.WithBatonsTools(openHands), NO_TARGET);
            compare(bench, baton, "pexpect", new Peer.WithBatonsTools(pexpect), NO_TARGET);
        }
    }

    private static void compare(Bench bench, Peer baton, String name, Peer peer, double target) {
        peer.open("/");
        ratio("MCP run true / " + name, interleave(3, 31, () -> baton.time("true"), () -> peer.time("true")), target);
        peer.close();
        score(bench, name, peer);
    }

    /** Blanks at the ends of the output are forgiven, since some peers drop them by design. */
    private static void score(Bench bench, String name, Peer peer) {
        List<RunCase> cases = RunCase.in("run-cases.json").toList();
        long right = cases.stream()
                .filter(example -> {
                    peer.open(example.folder(bench.baton));
                    boolean passed = example.steps().stream().allMatch(step -> {
                        Peer.Outcome outcome = peer.run(step.command());
                        return outcome.status() == step.exit()
                                && outcome.output().strip().equals(step.output().strip());
                    });
                    peer.close();
                    return passed;
                })
                .count();
        amount("run cases that " + name + " gets right", (double) right, NO_TARGET, "of " + cases.size());
    }
}
