package dev.baton.backend.pty.host;

import dev.baton.contract.Size;
import dev.baton.contract.TerminalFiles;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * What a host is to do. It comes on standard input, so that no variable shows in any argv or file.
 *
 * @param environment {@code NAME=value}, one char per byte
 * @param wakeCommand starts a daemon, for a person who hands back while none is running
 * @param window the device of the multiplexer's pane that shows the terminal, or empty
 */
public record Charter(
        String title,
        Size size,
        TerminalFiles files,
        Path socket,
        boolean forPerson,
        String window,
        List<String> argv,
        List<String> environment,
        List<String> wakeCommand) {
    /** The pipe whose reader, the window's command, ends when its last writer has. */
    public static final String LIFELINE = "window.lifeline";

    public void writeTo(OutputStream stream) throws IOException {
        try (DataOutputStream out = new DataOutputStream(stream)) {
            Wire.write(
                    out,
                    List.of(
                            title,
                            size.columns() + "x" + size.rows(),
                            files.folder().toString(),
                            Long.toString(files.logLimit()),
                            socket.toString(),
                            Boolean.toString(forPerson),
                            window));
            Wire.write(out, argv);
            Wire.write(out, environment);
            Wire.write(out, wakeCommand);
        }
    }

    static Charter readFrom(InputStream stream) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        List<String> facts = Wire.read(in);
        return new Charter(
                facts.get(0),
                Size.parse(facts.get(1)),
                new TerminalFiles(Path.of(facts.get(2)), Long.parseLong(facts.get(3))),
                Path.of(facts.get(4)),
                Boolean.parseBoolean(facts.get(5)),
                facts.get(6),
                Wire.read(in),
                Wire.read(in),
                Wire.read(in));
    }
}
