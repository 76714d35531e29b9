package dev.baton.cli;

import static java.util.Objects.requireNonNullElse;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.Size;
import dev.baton.terminal.Opening;
import dev.baton.terminal.Scopes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "baton open [NAME] [OPTION...] [-- PROGRAM [ARGUMENT...]]",
        description = {
            "Open a shell, or start a program, in a new terminal.",
            "The shell has no pagers or saved history. Either gets the caller's folder and environment. Prints the terminal's name."
                    + " The name of a terminal that has ended can be used again.%n"
        },
        footer = {
            "%nExamples:",
            "  baton open work --cwd backend --env CI=1",
            "  baton open server -- npm run dev",
            "  baton open login --human -- gh auth login"
        })
final class OpenCommand extends Action {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "NAME",
            description = "Up to 64 characters. Default: one is chosen.")
    @Nullable
    String name;

    @Option(
            names = "--shell",
            paramLabel = "SH",
            description = "bash, zsh, fish, dash, mksh, ash or sh, or the path of one. Default: bash.")
    @Nullable
    String shell;

    @Option(names = "--rc", description = "Have the shell read your rc files.")
    boolean rc;

    @Option(names = "--cwd", paramLabel = "DIR", description = "The folder to start in.")
    @Nullable
    String directory;

    @Option(names = "--env", paramLabel = "K=V", description = "Set a variable. Repeatable.")
    @Nullable
    List<String> variables;

    @Option(names = "--size", paramLabel = "COLSxROWS", description = "Default: 120x40.")
    Size size = Size.DEFAULT;

    @Option(
            names = "--human",
            description = "Open it for a person: private from its first byte. The agent gets the exit status only.")
    boolean human;

    @Option(
            names = "--backend",
            paramLabel = "B",
            description =
                    "auto, tmux, zellij or pty. Default: BATON_BACKEND, else auto: the multiplexer that you sit in, else the first of these that is there.")
    @Nullable
    String backend;

    @Option(
            names = "--here",
            description = "Show it in a new window or tab of the tmux or Zellij session that you sit in.")
    boolean here;

    @Option(
            names = "--log-limit",
            paramLabel = "N",
            converter = Converters.Bytes.class,
            description = "Keep at most this much output on disk. Default: 128M.")
    long logLimit = Limits.LOG_BYTES;

    @Option(names = "--scope", paramLabel = "S", description = TerminalAction.SCOPE_HELP)
    @Nullable
    String scope;

    @Override
    boolean takesTrailing() {
        return true;
    }

    @Override
    int perform(Call call) {
        if (!call.trailing().isEmpty() && (shell != null || rc)) {
            throw BatonException.invalid(
                    "--shell and --rc are for a shell, not a program", "Leave them out, or what follows --.");
        }
        Opening.Request request = new Opening.Request(
                name,
                Scopes.of(call.console(), scope),
                call.trailing(),
                directory,
                variables(),
                size,
                logLimit,
                human,
                backend,
                here,
                requireNonNullElse(shell, Opening.DEFAULT_SHELL),
                rc);
        return call.show(call.terminals().opening().open(request, call.console()), terminal -> {
            call.console().out(terminal.name() + "\n");
            if (human) {
                call.remark("ask the person to run: "
                        + call.commandLine("attach", terminal.id().value()));
            }
        });
    }

    private Map<String, String> variables() {
        Map<String, String> parsed = new HashMap<>();
        for (String variable : requireNonNullElse(variables, List.<String>of())) {
            int equals = variable.indexOf('=');
            if (equals < 1) {
                throw BatonException.invalid("--env '" + variable + "' is not NAME=VALUE", "Write it as --env CI=1");
            }
            parsed.put(variable.substring(0, equals), variable.substring(equals + 1));
        }
        return parsed;
    }
}
