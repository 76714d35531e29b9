package dev.baton.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Home;
import dev.baton.config.Limits;
import dev.baton.config.Version;
import dev.baton.contract.BackendKind;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.Placement;
import dev.baton.detect.Evidence;
import dev.baton.detect.Prompt;
import dev.baton.os.Desktop;
import dev.baton.os.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out what works for a caller, by trying each backend in a folder of its own. It changes nothing else. */
public final class Checkup {
    public enum Verdict {
        OK,
        /** Baton works without it. */
        WARNING,
        BLOCKER
    }

    /** {@code remedy} is null if there is no problem. */
    public record Finding(
            String name,
            Verdict status,
            String detail,
            @Nullable String version,
            Evidence.@Nullable Source evidence,
            @Nullable String remedy) {
        static Finding fine(String name, String detail) {
            return new Finding(name, Verdict.OK, detail, null, null, null);
        }

        static Finding problem(String name, boolean blocks, String detail, String remedy) {
            return new Finding(name, blocks ? Verdict.BLOCKER : Verdict.WARNING, detail, null, null, remedy);
        }
    }

    /** {@code backend} is the one that a new terminal would get. */
    public record Result(
            boolean ok, String version, @Nullable BackendKind backend, List<Finding> checks) {}

    /** Makes terminals that share nothing with the real ones. */
    public interface Workshop {
        Terminals open(Home scratch) throws IOException;
    }

    private static final Goal PROMPTLY = new Goal(Goal.Until.INPUT, null, Duration.ofSeconds(10), Limits.REPLY_BYTES);

    private final Caller caller;
    private final Environment environment;
    private final List<Finding> findings = new ArrayList<>();

    private Checkup(Caller caller) {
        this.caller = new Immediate(caller);
        this.environment = caller.inheritance().environment();
    }

    public static Result of(Home home, Workshop workshop, Caller caller) {
        Checkup checkup = new Checkup(caller);
        checkup.findings.add(state(home.root()));
        BackendKind chosen = checkup.tryBackends(workshop);
        checkup.findings.add(
                Desktop.canAnnounce(checkup.environment, caller.directory())
                        ? Finding.fine("notifications", "a handoff raises a desktop notification")
                        : Finding.problem(
                                "notifications",
                                false,
                                "a handoff raises no desktop notification",
                                "Install notify-send: apt install libnotify-bin."));
        return new Result(
                checkup.findings.stream().noneMatch(finding -> finding.status() == Verdict.BLOCKER),
                Version.CURRENT,
                chosen,
                checkup.findings);
    }

    private static Finding state(Path root) {
        Path existing = Stream.iterate(root, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            return Finding.problem(
                    "state",
                    true,
                    existing + " is not a folder that you can write to",
                    "Set BATON_HOME to a folder of your own.");
        }
        return Finding.fine("state", root + (existing.equals(root) ? "" : ", made on first use"));
    }

    private @Nullable BackendKind tryBackends(Workshop workshop) {
        Path folder = null;
        try {
            folder = Files.createTempDirectory(
                    environment
                            .get("TMPDIR")
                            .map(caller.directory()::resolve)
                            .filter(Files::isWritable)
                            .orElse(Path.of("/tmp")),
                    "baton");
            Home scratch = new Home(folder);
            Files.createDirectories(scratch.run());
            try (Terminals terminals = workshop.open(scratch)) {
                BackendKind chosen = choose(terminals);
                Arrays.stream(BackendKind.values())
                        .forEach(kind -> findings.add(prove(terminals, kind, kind == chosen)));
                return chosen;
            }
        } catch (IOException e) {
            findings.add(Finding.problem(
                    "trial",
                    true,
                    "no backend was tried, for want of a temporary folder: " + e,
                    "Set TMPDIR to a folder that you can write to."));
            return null;
        } finally {
            Optional.ofNullable(folder).ifPresent(Folders::delete);
        }
    }

    private @Nullable BackendKind choose(Terminals terminals) {
        try {
            return Choosing.choose(terminals.backends(), null, false, caller.inheritance(), caller.directory())
                    .kind();
        } catch (BatonException e) {
            findings.add(
                    Finding.problem("BATON_BACKEND", true, e.getMessage(), "Unset it, or name a backend that works."));
            return null;
        }
    }

    private Finding prove(Terminals terminals, BackendKind kind, boolean chosen) {
        try {
            String version = terminals.backends().backend(kind, Placement.OWN).check(environment, caller.directory());
            Address address = new Address(kind.label(), "doctor");
            terminals.opening().open(Opening.Request.shell(address, kind.label()), caller);
            try {
                String bash = run(terminals, address, "printf %s \"${BASH_VERSION%%(*}\"")
                        .output();
                Prompt prompt =
                        run(terminals, address, "read -p 'Proceed? [y/N] '").prompt();
                if (bash.isEmpty() || prompt == null) {
                    return Finding.problem(
                            kind.label(),
                            chosen,
                            bash.isEmpty() ? "a command gave no output" : "a prompt was not noticed",
                            "Choose another backend with BATON_BACKEND.");
                }
                return new Finding(
                        kind.label(),
                        Verdict.OK,
                        "ran a command in bash " + bash + ", and noticed a prompt by " + explained(prompt.evidence()),
                        version,
                        prompt.evidence(),
                        null);
            } finally {
                terminals.closing().close(address);
            }
        } catch (BatonException e) {
            return Finding.problem(kind.label(), chosen, e.getMessage(), e.hint());
        }
    }

    private Progress run(Terminals terminals, Address address, String command) {
        return terminals
                .running()
                .run(new Running.Request(address, UTF_8.encode(command), false, null, PROMPTLY), caller);
    }

    private static String explained(Evidence.Source source) {
        return switch (source) {
            case SYSCALL -> "its system call";
            case TTY -> "the terminal's state";
            case SCREEN -> "the screen alone";
        };
    }

    /** The trial's store is gone by the time of the reply. */
    private record Immediate(Caller caller) implements Caller {
        @Override
        public Path directory() {
            return caller.directory();
        }

        @Override
        public Optional<String> variable(String name) {
            return caller.variable(name);
        }

        @Override
        public Inheritance inheritance() {
            return caller.inheritance();
        }

        @Override
        public Optional<Path> tty() {
            return caller.tty();
        }

        @Override
        public boolean isGone() {
            return caller.isGone();
        }

        @Override
        public void remark(String text) {
            caller.remark(text);
        }

        @Override
        public void afterReply(Runnable work) {
            work.run();
        }
    }
}
