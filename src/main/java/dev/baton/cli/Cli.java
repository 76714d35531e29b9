package dev.baton.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.contract.BatonException;
import dev.baton.contract.ErrorCode;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Carries out command lines. */
public final class Cli {
    private static final Logger LOG = LoggerFactory.getLogger(Cli.class);
    private static final int LONGEST_COMPLAINT = 400;

    private final Host host;
    private final Map<String, Deque<CommandLine>> idleParsers = new ConcurrentHashMap<>();

    public Cli(Host host) {
        this.host = host;
    }

    /** Returns the exit status. */
    public int execute(List<byte[]> argv, Console console) {
        List<String> words = argv.stream().map(word -> new String(word, UTF_8)).toList();
        // Split here, since what follows is a program's or a shell's and never needs Picocli's look.
        int dashes = words.indexOf("--");
        List<String> own = new ArrayList<>(dashes < 0 ? words : words.subList(0, dashes));
        Call call = new Call(
                console,
                host,
                dashes < 0 ? List.of() : words.subList(dashes + 1, words.size()),
                own.contains("--json"));
        try {
            requireUtf8(argv, words);
            return dispatch(own, call);
        } catch (BatonException e) {
            return fail(call, e);
        } catch (UncheckedIOException e) {
            LOG.warn("A call failed", e);
            return fail(
                    call,
                    new BatonException(
                            ErrorCode.INTERNAL,
                            "cannot use Baton's files: " + e.getCause(),
                            "Check the free space and permissions of "
                                    + host.home().root()));
        } catch (RuntimeException | InterruptedException e) {
            LOG.error("A call failed", e);
            return fail(
                    call,
                    new BatonException(
                            ErrorCode.INTERNAL,
                            "unexpected " + e,
                            "This is a bug. The trace is in "
                                    + host.home().run().resolve("daemon.log")));
        }
    }

    private int dispatch(List<String> own, Call call) throws InterruptedException {
        if (!own.isEmpty() && own.getFirst().equals("help")) {
            own.removeFirst();
            own.add("--help");
        }
        int position = own.size() > 1 && own.getFirst().equals("--json") ? 1 : 0;
        if (own.size() <= position || own.get(position).startsWith("-")) {
            return perform(Commands.rootParser(), own, call);
        }
        String name = own.remove(position);
        if (!Commands.names().contains(name)) {
            throw BatonException.invalid(
                    "there is no command '" + name + "'", "The commands are: " + String.join(", ", Commands.names()));
        }
        Deque<CommandLine> idle = idleParsers.computeIfAbsent(name, _ -> new ConcurrentLinkedDeque<>());
        CommandLine parser = Optional.ofNullable(idle.poll()).orElseGet(() -> Commands.parser(name));
        try {
            return perform(parser, own, call);
        } finally {
            idle.push(parser);
        }
    }

    private static int perform(CommandLine parser, List<String> own, Call call) throws InterruptedException {
        Action action = parser.getCommand();
        String usage = "See: " + parser.getCommandName() + " --help";
        try {
            parser.parseArgs(own.toArray(String[]::new));
        } catch (ParameterException e) {
            String complaint = String.valueOf(e.getMessage());
            boolean misplaced = e instanceof CommandLine.UnmatchedArgumentException && action.takesTrailing();
            throw BatonException.invalid(
                    complaint.length() > LONGEST_COMPLAINT
                            ? complaint.substring(0, LONGEST_COMPLAINT) + "..."
                            : complaint,
                    misplaced ? "Words that are not Baton's go after --. " + usage : usage);
        }
        if (action.help && !(action instanceof RootCommand)) {
            call.console().out(Commands.help(parser));
            return 0;
        }
        if (!call.trailing().isEmpty() && !action.takesTrailing()) {
            throw BatonException.invalid(parser.getCommandName() + " takes nothing after --", usage);
        }
        return action.perform(call);
    }

    private static void requireUtf8(List<byte[]> argv, List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            if (!Arrays.equals(argv.get(i), words.get(i).getBytes(UTF_8))) {
                throw BatonException.invalid(
                        "argument " + (i + 1) + " is not valid UTF-8",
                        "A command in another encoding can be given with run --file.");
            }
        }
    }

    private static int fail(Call call, BatonException failure) {
        call.show(failure.asResult(), _ -> call.remark(failure.getMessage() + ". " + failure.hint()));
        return failure.code().exitStatus();
    }
}
