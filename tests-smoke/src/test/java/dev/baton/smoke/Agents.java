package dev.baton.smoke;

import dev.baton.conformance.Baton;
import dev.baton.conformance.Needs;
import dev.baton.conformance.Result;
import java.nio.file.Files;
import java.nio.file.Path;

/** The agent CLIs and scripts of tests-smoke/agents. They run only with loopback, a fresh home and a made-up key. */
final class Agents {
    static final Path FOLDER = Baton.CHECKOUT.resolve("tests-smoke/agents");

    private Agents() {}

    static void need() {
        Needs.that(
                Files.exists(FOLDER.resolve("target/client.js")),
                "in tests-smoke/agents, run: npm install && npm run build");
    }

    /** Runs a script, with Baton's launcher as {@code $0} and the scripted model at port 8080. */
    static Result offline(Baton baton, String script) {
        need();
        Needs.that(baton.shell("unshare -n ip link").status() == 0, "only root can make a network namespace, with ip");
        String around = """
            ip link set lo up
            coproc node "$AGENTS/target/model.js" 8080 ../requests
            read -r _ <&"${COPROC[0]}"
            trap 'exec >&2; kill $COPROC_PID; "$0" cleanup --all --busy; "$0" daemon stop' EXIT
            """;
        return baton.with("AGENTS", FOLDER.toString())
                .with("PATH", FOLDER.resolve("node_modules/.bin") + ":" + Baton.PATH)
                .through("unshare", "-n", "bash", "-ec", around + script, Baton.LAUNCHER.toString())
                .call();
    }
}
