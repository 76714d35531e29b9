package dev.baton.backend.pty.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.unix.PtyHelpers;
import com.pty4j.unix.UnixPtyProcess;
import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Linux and macOS. host.options has JNA pass one char as one byte, so that any bytes reach the program unchanged. */
final class Unix implements Platform {
    private static final int LAST_SIGNAL = 31;
    private static final long IGNORED = 1;
    private static final int SIG_SETMASK = com.sun.jna.Platform.isLinux() ? 2 : 3;
    private static final int STRUCT_BYTES = 256;

    /** Ignored and blocked signals pass through exec, from whoever started the daemon down to the program. */
    @Override
    public void detach() {
        PtyHelpers.getInstance().setsid();
        try (Memory struct = new Memory(STRUCT_BYTES)) {
            struct.clear();
            call("pthread_sigmask", SIG_SETMASK, struct, Pointer.NULL);
            for (int signal = 1; signal <= LAST_SIGNAL; signal++) {
                if (call("sigaction", signal, Pointer.NULL, struct) == 0 && struct.getLong(0) == IGNORED) {
                    call("signal", signal, Pointer.NULL);
                }
            }
        }
    }

    /** pty4j sets the size only after the fork, which a quick program would not wait for. */
    @Override
    public PtyProcess start(Charter charter) throws IOException {
        String prepare = "command -p stty iutf8 columns " + charter.size().columns() + " rows "
                + charter.size().rows() + "; exec \"$@\"";
        List<String> argv = new ArrayList<>(List.of("/bin/bash", "-p", "-c", prepare, "bash"));
        charter.argv().forEach(word -> argv.add(new String(word.getBytes(UTF_8), ISO_8859_1)));
        Map<String, String> environment = new LinkedHashMap<>();
        for (String entry : charter.environment()) {
            int equals = entry.indexOf('=');
            environment.put(entry.substring(0, equals), entry.substring(equals + 1));
        }
        return new PtyProcessBuilder(argv.toArray(String[]::new))
                .setEnvironment(environment)
                .setDirectory("/")
                .start();
    }

    /** A session's leader that opens a terminal takes it only if no session has it, and the window's has. */
    @Override
    public RandomAccessFile borrow(Path device) throws IOException {
        return new RandomAccessFile(device.toFile(), "rw");
    }

    @Override
    public Path device(PtyProcess process) {
        return Path.of(((UnixPtyProcess) process).getPty().getSlaveName());
    }

    private static int call(String name, Object... arguments) {
        return Function.getFunction(com.sun.jna.Platform.C_LIBRARY_NAME, name).invokeInt(arguments);
    }
}
