package dev.baton.backend.tmux;

import dev.baton.contract.BatonException;
import dev.baton.contract.Environment;
import dev.baton.contract.ErrorCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.zeroturnaround.exec.ProcessExecutor;

/** An installed tmux, and how its version differs from the others. */
record TmuxProgram(Path file, int major, int minor) {
    private static final Pattern VERSION = Pattern.compile("(\\d+)\\.(\\d+)");
    private static final String INSTALL = "Install tmux 3.2 or newer: apt install tmux, or brew install tmux.";

    static TmuxProgram find(Environment environment, Path directory) {
        return at(environment
                .which("tmux", directory)
                .orElseThrow(() -> new BatonException(ErrorCode.BACKEND_UNAVAILABLE, "tmux is not on PATH", INSTALL)));
    }

    static TmuxProgram at(Path file) {
        String version = run(file.toString(), "-V").strip();
        Matcher number = VERSION.matcher(version);
        if (number.find()) {
            TmuxProgram tmux =
                    new TmuxProgram(file, Integer.parseInt(number.group(1)), Integer.parseInt(number.group(2)));
            if (tmux.isAtLeast(3, 2)) {
                return tmux;
            }
        }
        throw new BatonException(
                ErrorCode.BACKEND_UNAVAILABLE, file + " is too old or broken: it says '" + version + "'", INSTALL);
    }

    /** These pass a bracketed paste to the pane without a look at the key tables, so it would be no takeover. */
    boolean hidesPastesFromBindings() {
        return isAtLeast(3, 4) && !isAtLeast(3, 6);
    }

    /** Later versions escape control characters unless told not to. */
    String exactPaste() {
        return isAtLeast(3, 7) ? "paste-buffer -drS" : "paste-buffer -dr";
    }

    /** Runs a short command and returns what it printed. */
    static String run(String... argv) {
        try {
            return new ProcessExecutor(argv)
                    .readOutput(true)
                    .timeout(10, TimeUnit.SECONDS)
                    .execute()
                    .outputUTF8();
        } catch (IOException | InterruptedException | TimeoutException e) {
            throw new BatonException(
                    ErrorCode.BACKEND_UNAVAILABLE, "cannot run " + argv[0] + ": " + e.getMessage(), INSTALL);
        }
    }

    private boolean isAtLeast(int wantedMajor, int wantedMinor) {
        return major > wantedMajor || (major == wantedMajor && minor >= wantedMinor);
    }
}
