package dev.baton.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.contract.Processes;
import dev.baton.os.Proc;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The built {@code bin/baton} with a home, a project folder and an environment of its own. */
public final class Baton implements AfterEachCallback, AutoCloseable {
    public static final Path CHECKOUT = Path.of(System.getProperty("baton.checkout"));
    public static final Path LAUNCHER = CHECKOUT.resolve("bin/baton");
    /** BATON_TEST_PATH puts another tmux, Zellij or bash first. */
    public static final String PATH = Optional.ofNullable(System.getenv("BATON_TEST_PATH"))
                    .map(first -> first + ":")
                    .orElse("")
            + System.getenv("PATH");

    private final Path root;
    private final Path home;
    private final List<String> launcher;
    private final Map<String, String> environment;
    private final List<Process> started;

    public Baton() {
        this("state");
    }

    public Baton(String homeName) {
        try {
            root = Files.createTempDirectory("baton").toRealPath();
            Files.createDirectories(project());
            Files.createDirectories(userHome());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        home = root.resolve(homeName);
        launcher = List.of(LAUNCHER.toString());
        started = new CopyOnWriteArrayList<>();
        environment = Map.of(
                "BATON_HOME",
                home.toString(),
                "HOME",
                userHome().toString(),
                "PATH",
                PATH,
                "LANG",
                "C.UTF-8",
                "TERM",
                "xterm-256color");
    }

    private Baton(Baton other, List<String> launcher, Map<String, String> environment) {
        this.root = other.root;
        this.home = other.home;
        this.started = other.started;
        this.launcher = launcher;
        this.environment = environment;
    }

    /** Another caller of the same Baton. */
    public Baton with(String variable, String value) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.put(variable, value);
        return new Baton(this, launcher, changed);
    }

    /** A caller that starts the launcher by this command line. */
    public Baton through(String... command) {
        return new Baton(this, List.of(command), environment);
    }

    public Path root() {
        return root;
    }

    public Path home() {
        return home;
    }

    public Path project() {
        return root.resolve("project");
    }

    public Path userHome() {
        return root.resolve("user");
    }

    public Map<String, String> environment() {
        return environment;
    }

    public List<String> commandLine(String... arguments) {
        return Stream.concat(launcher.stream(), Arrays.stream(arguments)).toList();
    }

    public Result call(String... arguments) {
        return start(arguments).result();
    }

    /** Calls a command with {@code --json}, and checks what it prints against its schema. */
    public Result json(String command, String... arguments) {
        return startJson(command, arguments).result();
    }

    /** For the tests that need a program to themselves, such as a server. It is ended with this Baton. */
    public Pending startScript(String script) {
        return program(List.of("bash", "-c", script, LAUNCHER.toString()), null);
    }

    /** Runs a command to its end in the shell "work". */
    public Result run(String command) {
        return json("run", "work", "--open", "--until", "done", "--", command);
    }

    /** Starts a command in the shell "work" and returns when it waits for input. */
    public Result prompt(String command) {
        return json("run", "work", "--open", "--", command).in("waiting");
    }

    public Result send(String line) {
        return json("send", "work", line, "--enter");
    }

    public Result status() {
        return json("status", "work");
    }

    public Pending start(String... arguments) {
        return program(commandLine(arguments), null);
    }

    public Pending startJson(String command, String... arguments) {
        return program(
                commandLine(Stream.concat(Stream.of(command, "--json"), Arrays.stream(arguments))
                        .toArray(String[]::new)),
                command);
    }

    /** A script that has the launcher as {@code $0}. */
    public Result shell(String script) {
        return startScript(script).result();
    }

    /** A native client's command on Baton's server. */
    public Result tmux(String arguments) {
        return shell("cd \"$BATON_HOME/run\" && tmux -u -N -S tmux.sock " + arguments);
    }

    public long daemonPid() {
        return json("daemon", "status").number("pid");
    }

    /** The tmux server or host process, whose child is the terminal's first process. */
    public long holderOf(String name) {
        Proc proc = Proc.SYSTEM;
        return proc.stat(json("status", name).number("pid"))
                .flatMap(program -> proc.stat(program.session()))
                .orElseThrow()
                .parent();
    }

    public void killDaemon() {
        kill(daemonPid());
    }

    public static void kill(long pid) {
        ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
        // Its descriptors close with the last of its threads.
        Eventually.holds(() -> !isAlive(pid) && Proc.SYSTEM.threads(pid).size() <= 1);
    }

    public static boolean isAlive(long pid) {
        return Processes.birth(pid).isPresent();
    }

    public Path write(String name, String text) {
        try {
            return Files.writeString(project().resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The files of Baton's and in the user's home that contain this text. */
    public List<String> filesContaining(String text) {
        return with("NEEDLE", text)
                .shell("grep -rlaF -D skip -e \"$NEEDLE\" \"$BATON_HOME\" \"$HOME\"")
                .out()
                .lines()
                .toList();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        close();
    }

    /** Fails if the daemon logged a fault, or if anything outlives the product's own clean-up. */
    @Override
    public void close() {
        started.forEach(Process::destroyForcibly);
        if (Files.exists(home.resolve("terminals"))) {
            // Terminals that a person holds are kept by cleanup, until what holds them is gone.
            tmux("kill-server");
            processes().stream()
                    .filter(process -> process.contains("HostMain"))
                    .forEach(host -> kill(Long.parseLong(host.split(" ", 2)[0])));
            Eventually.holds(() -> !call("list").out().contains("\thuman\t"));
            call("cleanup", "--all", "--busy");
        }
        if (Files.exists(home.resolve("run/endpoint"))) {
            call("daemon", "stop");
        }
        Eventually.asserted(() -> assertThat(processes()).isEmpty());
        String log = shell("cat \"$BATON_HOME/run/daemon.log\"").out();
        with("ROOT", root.toString()).shell("cd / && rm -rf \"$ROOT\"");
        assertThat(log).doesNotContain("ERROR", "Exception");
    }

    /** The command lines of the processes that work in, or were told of, this Baton's folders. */
    private List<String> processes() {
        Proc proc = Proc.SYSTEM;
        return proc.all().stream()
                .filter(process -> (proc.link(process.pid(), "cwd").orElse("")
                                + proc.text(process.pid(), "environ").orElse(""))
                        .contains(root.toString()))
                .map(process -> process.pid() + " "
                        + proc.text(process.pid(), "cmdline").orElse("").replace('\0', ' '))
                .toList();
    }

    private Pending program(List<String> argv, String jsonCommand) {
        ProcessBuilder builder =
                new ProcessBuilder(argv).directory(project().toFile()).redirectInput(new File("/dev/null"));
        builder.environment().clear();
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            started.removeIf(earlier -> !earlier.isAlive());
            started.add(process);
            return new Pending(process, jsonCommand);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
