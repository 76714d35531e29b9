package dev.baton.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import java.io.IOException;

/** The plainest program on pty4j: it starts a shell and has one command answered. */
public final class BarePty {
    private BarePty() {}

    public static void main(String[] arguments) throws IOException {
        PtyProcess shell = new PtyProcessBuilder(new String[] {"bash", "--noprofile", "--norc"})
                .setEnvironment(System.getenv())
                .start();
        shell.getOutputStream().write("exit\n".getBytes(UTF_8));
        shell.getInputStream().readAllBytes();
        System.exit(0);
    }
}
