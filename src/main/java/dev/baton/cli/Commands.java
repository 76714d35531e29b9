package dev.baton.cli;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;

/** Every command, in the order of the help, and the parsers for them. */
final class Commands {
    private static final Map<String, Supplier<Action>> ALL = new LinkedHashMap<>();

    static {
        ALL.put("open", OpenCommand::new);
        ALL.put("run", RunCommand::new);
        ALL.put("send", SendCommand::new);
        ALL.put("wait", WaitCommand::new);
        ALL.put("read", ReadCommand::new);
        ALL.put("snapshot", SnapshotCommand::new);
        ALL.put("status", StatusCommand::new);
        ALL.put("list", ListCommand::new);
        ALL.put("events", EventsCommand::new);
        ALL.put("identify", IdentifyCommand::new);
        ALL.put("attach", AttachCommand::new);
        ALL.put("handoff", HandoffCommand::new);
        ALL.put("take", TakeCommand::new);
        ALL.put("handback", HandbackCommand::new);
        ALL.put("adopt", AdoptCommand::new);
        ALL.put("close", CloseCommand::new);
        ALL.put("cleanup", CleanupCommand::new);
        ALL.put("install", InstallCommand::new);
        ALL.put("mcp", McpCommand::new);
        ALL.put("completion", CompletionCommand::new);
        ALL.put("doctor", DoctorCommand::new);
        ALL.put("demo", DemoCommand::new);
        ALL.put("daemon", DaemonCommand::new);
    }

    private Commands() {}

    static Set<String> names() {
        return ALL.keySet();
    }

    /** Costs far more than a call, and is not thread-safe. */
    static CommandLine parser(String name) {
        return configured(new CommandLine(requireNonNull(ALL.get(name)).get())).setCommandName("baton " + name);
    }

    /** For a command line that names no command. */
    static CommandLine rootParser() {
        return configured(new CommandLine(new RootCommand()));
    }

    static String overview() {
        CommandLine root = rootParser();
        ALL.forEach((name, command) -> root.addSubcommand(name, command.get()));
        return help(configured(root));
    }

    static String help(CommandLine parser) {
        return parser.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    private static CommandLine configured(CommandLine parser) {
        parser.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .sortSynopsis(false)
                .width(100)
                .longOptionsMaxWidth(24);
        // Arguments are text: neither @file nor ${variable} means anything.
        return Converters.register(parser)
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setSeparator("=");
    }
}
