package dev.baton.daemon;

import dev.baton.config.Home;
import dev.baton.mcp.ToolServer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;

/** The process that {@code baton mcp} becomes: HOME LAUNCHER DIRECTORY LOCALE. The last is the caller's LC_ALL, or empty. */
public final class McpMain {
    private McpMain() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        ToolServer.serve(
                new DaemonClient(
                        new Home(Path.of(arguments[0])), Path.of(arguments[1]), Path.of(arguments[2]), arguments[3]),
                System.in,
                new FileOutputStream(FileDescriptor.out));
        System.exit(0);
    }
}
