package dev.baton.bench;

import static dev.baton.bench.Bench.amount;
import static dev.baton.bench.Bench.interleave;
import static dev.baton.bench.Bench.ratio;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.conformance.Pending;
import dev.baton.conformance.Person;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Prompts, REPL steps and takeovers. */
final class InteractiveSpeed {
    /** Times one step for each line that it is given, and prints the milliseconds. */
    private static final String PEXPECT = """
            import pexpect, sys, time
            repl = pexpect.spawn("python3 -q")
            repl.expect(">>> ")
            for _ in sys.stdin:
                start = time.perf_counter()
                repl.sendline("6 * 7")
                repl.expect(">>> ")
                print((time.perf_counter() - start) * 1000, flush=True)
            """;

    private InteractiveSpeed() {}

    /** Each program works for a while, notes the time, and prompts. */
    static void prompt(Bench bench) {
        bench.baton("open", "work", "--cwd", bench.baton.project().toString());
        Map<String, String> programs = new LinkedHashMap<>();
        programs.put("bash's read", "sleep 0.3; echo $EPOCHREALTIME > asked; read -p 'Continue? [y/N] '");
        programs.put(
                "Python's getpass",
                "python3 -c 'import getpass, time; time.sleep(0.3); print(time.time(), file=open(\"asked\", \"w\"), flush=True); getpass.getpass()'");
        programs.put(
                "node's readline",
                "node -e 'const lines = require(\"readline\").createInterface(process.stdin, process.stdout); setTimeout(() => {"
                        + " fs.writeFileSync(\"asked\", String(Date.now() / 1000)); lines.question(\"Name: \", () => process.exit()) }, 300)'");
        programs.forEach((name, command) -> amount(
                "prompt to result, " + name,
                interleave(2, 15, () -> {
                    bench.baton("run", "work", "--until", "input", "--", command);
                    Instant returned = Instant.now();
                    double asked =
                            Double.parseDouble(bench.baton.shell("cat asked").out());
                    bench.baton("send", "work", "--enter");
                    return (returned.getEpochSecond() + returned.getNano() / 1e9 - asked) * 1000;
                })[0],
                50,
                "ms"));
    }

    static void repl(Bench bench) {
        bench.baton("run", "work", "--open", "--until", "input", "--", "python3 -q");
        if (bench.baton.shell("python3 -c 'import pexpect'").status() != 0) {
            System.out.println("Python REPL step: skipped, since python3 has no pexpect (pip install pexpect)");
            return;
        }
        try {
            ProcessBuilder builder = new ProcessBuilder("python3", "-c", PEXPECT);
            builder.environment().putAll(bench.baton.environment());
            Process pexpect = builder.start();
            try (PrintStream steps = new PrintStream(pexpect.getOutputStream(), true, UTF_8)) {
                Iterator<String> times = pexpect.inputReader().lines().iterator();
                ratio(
                        "Python REPL step by send / pexpect",
                        interleave(20, 100, () -> bench.baton("send", "work", "6 * 7", "--enter"), () -> {
                            steps.println();
                            return Double.parseDouble(times.next());
                        }),
                        0.5);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void takeover(Bench bench) {
        bench.baton("open", "work", "--", "cat");
        try (Person person = Person.attachedTo(bench.baton, "work")) {
            amount(
                    "keystroke to the end of a blocked call",
                    interleave(5, 50, () -> {
                        Pending blocked = bench.baton.startJson("wait", "work", "--until", "done");
                        LockSupport.parkNanos(100_000_000);
                        long start = System.nanoTime();
                        person.types("x");
                        blocked.process().onExit().join();
                        double time = (System.nanoTime() - start) / 1e6;
                        blocked.result().exited(121);
                        person.types(Person.HAND_BACK);
                        bench.baton("wait", "work", "--until", "handback");
                        return time;
                    })[0],
                    10,
                    "ms");
        }
    }
}
