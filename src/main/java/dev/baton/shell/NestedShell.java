package dev.baton.shell;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.config.Limits;
import dev.baton.contract.BatonException;
import dev.baton.contract.Input;
import dev.baton.contract.TerminalFiles;
import dev.baton.output.LogSearch;
import dev.baton.output.Mark;
import dev.baton.output.Recording;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A shell that was identified inside a terminal. It shares no files: commands are typed, and reports are in the log. */
public final class NestedShell implements Channel {
    /** Long commands would take minutes to type. */
    public static final int COMMAND_BYTES = 256 * Limits.KIB;

    private static final int CAPTION_BYTES = 200;

    private final String token;
    private final Dialect dialect;
    private final TerminalFiles files;
    private final Pattern said;
    private final LogSearch search;
    private @Nullable ShellStatus status;
    private Instant statusTime = Instant.EPOCH;
    private boolean gone;

    /** Its reports lie after {@code from}. */
    public NestedShell(String token, Dialect dialect, TerminalFiles files, Recording recording, long from) {
        this.files = files;
        this.token = token;
        this.dialect = dialect;
        this.said = Pattern.compile(token + "(?:;([^\007]*)\007|-gone)");
        this.search = new LogSearch(recording, from);
    }

    public String token() {
        return token;
    }

    @Override
    public Dialect dialect() {
        return dialect;
    }

    /** Whether a command's lines were answered by some other shell. */
    public boolean isGone() {
        return gone;
    }

    /** The lines that set it up. Only the shell that answered {@link Greeting#details} acts on them. */
    public List<Input> installation(String nonce) {
        String script = dialect.assignment("__baton_token", token)
                + dialect.assignment("__baton_prefix", Mark.prefix(nonce))
                + ShellLaunch.PAGERS.stream()
                        .map(pager -> "export " + pager + "=cat\n")
                        .collect(Collectors.joining())
                + dialect.script("nested").replaceAll("(?m)^ *(?:#.*\n|\n)?", "");
        String gathered = "__baton_setup_" + token;
        StringBuilder lines = new StringBuilder();
        for (String chunk : Chunks.of(script)) {
            String text = chunk.substring(0, chunk.length() - 1);
            lines.append(
                            dialect == Dialect.FISH
                                    ? " set -ga " + gathered + " " + text
                                    : " " + gathered + "=${" + gathered + "-}" + text)
                    .append(" && true\n");
        }
        lines.append(" test -n \"$__baton_" + token + "\" && ")
                .append(
                        switch (dialect) {
                            case FISH -> "printf %b $" + gathered + " | source";
                            case MKSH -> "eval \"$(print -- \"$" + gathered + "\")\"";
                            default -> "eval \"$(printf %b \"$" + gathered + "\")\"";
                        });
        return List.of(new Input.Typed(lines + "\n"));
    }

    @Override
    public Optional<ShellStatus> status() {
        search.last(token, said).ifPresent(found -> {
            gone |= found.group(1) == null;
            if (!gone) {
                status = ShellStatus.parse(new String(found.group(1).getBytes(ISO_8859_1), UTF_8))
                        .orElse(status);
                statusTime = search.modified();
            }
        });
        return Optional.ofNullable(status);
    }

    @Override
    public Instant statusTime() {
        return statusTime;
    }

    /** The leading blanks keep the lines out of the shell's history. */
    @Override
    public List<Input> stage(long run, byte[] command) {
        if (command.length > COMMAND_BYTES) {
            throw BatonException.invalid(
                    "a command for a nested shell is at most " + COMMAND_BYTES / Limits.KIB + " KiB",
                    "Copy it there as a script, and run that.");
        }
        // It cannot see that a person has been there, who may have left a sudo ticket.
        String revocation = files.visited().toFile().length() == 0
                ? ""
                : dialect == Dialect.FISH ? "command -q sudo; and command sudo -k\n" : "command sudo -k\n";
        List<String> chunks = Chunks.of(revocation + dialect.delivery(run, command, CAPTION_BYTES));
        StringJoiner lines = new StringJoiner("\n", ShellFiles.CLEAR_LINE, "");
        for (int i = 0; i < chunks.size(); i++) {
            lines.add(" __baton_" + token + " " + i + " " + chunks.get(i));
        }
        // The backslash keeps the line's own echo from reading as the answer.
        return List.of(
                new Input.Typed(lines + " last || echo " + token + "\\-gone; eval \"$__baton_" + token + "\"\n"));
    }

    /** What was typed cannot be taken back. */
    @Override
    public boolean unstage(long run) {
        return false;
    }
}
