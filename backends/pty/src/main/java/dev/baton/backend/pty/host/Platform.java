package dev.baton.backend.pty.host;

import com.pty4j.PtyProcess;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** All that a host asks of the operating system beyond pty4j. */
interface Platform {
    /** Makes this process independent of the daemon that started it, and fit to have children. */
    void detach();

    PtyProcess start(Charter charter) throws IOException;

    /** Opens another program's terminal, without becoming a process of that terminal. */
    RandomAccessFile borrow(Path device) throws IOException;

    /** The program's side of the terminal. */
    Path device(PtyProcess process);
}
