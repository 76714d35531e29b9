package dev.baton.daemon;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.cli.Console;
import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.ErrorCode;
import dev.baton.terminal.Scopes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One call from {@code bin/baton}. docs/architecture.md describes the frames. */
final class LauncherSession implements Console {
    /** Bash reads a frame with a system call per byte, so longer output is sent by its length. */
    private static final int LONGEST_FRAME = 512;

    private final Wire wire;
    private final String terminator;
    private final String launcher;
    private final Path directory;
    private final String terminals;
    private final Map<String, String> variables = new HashMap<>();
    private final List<byte[]> argv = new ArrayList<>();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final List<Runnable> afterReply = new ArrayList<>();
    private @Nullable Inheritance inheritance;
    private boolean gone;
    private boolean replaced;

    /** Reads the request. {@code terminator} ends a file's contents. */
    LauncherSession(Wire wire, String terminator) throws IOException {
        this.wire = wire;
        this.terminator = terminator;
        launcher = wire.text();
        directory = Path.of("/").resolve(wire.text());
        terminals = wire.text();
        for (String name : Scopes.VARIABLES) {
            variables.put(name, wire.text());
        }
        for (int count = Integer.parseInt(wire.text()); count > 0; count--) {
            argv.add(wire.field());
        }
    }

    List<byte[]> argv() {
        return argv;
    }

    /** As it was called, which may be a link. */
    Path launcherLink() {
        return directory.resolve(launcher);
    }

    /** Has the launcher start again, since nothing was done. */
    void retry() {
        wire.frame('R', "");
        flush();
    }

    void finish(int status) {
        frameOutput();
        if (!replaced) {
            wire.frame('x', Integer.toString(status));
        }
        flush();
        afterReply.forEach(Runnable::run);
    }

    @Override
    public Path directory() {
        return directory;
    }

    @Override
    public Optional<String> variable(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
    }

    @Override
    public Inheritance inheritance() {
        if (inheritance == null) {
            inheritance = ask('E', "", () -> {
                String umask = new String(wire.upTo((byte) '\n'), US_ASCII);
                long pid = Long.parseLong(new String(wire.upTo((byte) '\n'), US_ASCII));
                List<byte[]> entries = new ArrayList<>();
                for (byte[] entry = wire.field(); entry.length > 0; entry = wire.field()) {
                    entries.add(entry);
                }
                return new Inheritance(Environment.of(entries), umask, pid);
            });
        }
        return inheritance;
    }

    @Override
    public Optional<Path> tty() {
        return terminals.contains("0") ? Optional.of(Path.of(ask('T', "", wire::text))) : Optional.empty();
    }

    @Override
    public boolean isGone() {
        gone = gone || wire.isClosed();
        return gone;
    }

    @Override
    public void afterReply(Runnable work) {
        afterReply.add(work);
    }

    @Override
    public void out(String text) {
        output.writeBytes(text.getBytes(UTF_8));
    }

    @Override
    public void err(String text) {
        frameOutput();
        wire.frame('e', text);
    }

    @Override
    public void flush() {
        frameOutput();
        try {
            wire.flush();
        } catch (IOException _) {
            gone = true;
        }
    }

    @Override
    public boolean isWatched() {
        return terminals.contains("1");
    }

    @Override
    public Optional<byte[]> readFile(String path, int limit) {
        return ask('F', limit + " " + path, () -> {
            ByteArrayOutputStream contents = new ByteArrayOutputStream();
            contents.writeBytes(wire.field());
            byte[] end = terminator.getBytes(US_ASCII);
            for (byte[] more = wire.field(); !Arrays.equals(more, end); more = wire.field()) {
                contents.write(0);
                contents.writeBytes(more);
            }
            return wire.text().equals("0") ? Optional.of(contents.toByteArray()) : Optional.empty();
        });
    }

    @Override
    public void exec(List<String> command) {
        frameOutput();
        command.forEach(word -> wire.frame('a', word));
        wire.frame('X', "");
        replaced = true;
    }

    @Override
    public Path launcher() {
        try {
            return launcherLink().toRealPath();
        } catch (IOException _) {
            return launcherLink();
        }
    }

    private interface Answer<T> {
        T read() throws IOException;
    }

    private <T> T ask(char type, String payload, Answer<T> answer) {
        try {
            wire.frame(type, payload);
            return answer.read();
        } catch (IOException _) {
            gone = true;
            throw new BatonException(ErrorCode.INTERNAL, "the caller went away", "Nothing was done.");
        }
    }

    private void frameOutput() {
        byte[] bytes = output.toByteArray();
        output.reset();
        if (bytes.length > LONGEST_FRAME) {
            try {
                wire.frame('O', Integer.toString(bytes.length));
                wire.flush();
                wire.write(bytes);
                // Some heads read ahead, so nothing more is sent until this one has finished.
                wire.field();
            } catch (IOException _) {
                gone = true;
            }
        } else if (bytes.length > 0) {
            wire.frame('o', bytes);
        }
    }
}
