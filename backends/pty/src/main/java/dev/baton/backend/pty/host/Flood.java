package dev.baton.backend.pty.host;

import java.util.concurrent.locks.LockSupport;

/** A flood of short lines would wake its reader at each one, which slows the writer too. So then the reader lags a little. */
final class Flood {
    /** The most that one read of a pty gives. */
    private static final int FULL_READ = 4095;

    private static final int READS_IN_A_ROW = 64;
    private static final long GAP_NANOS = 1_000_000;
    private static final long LAG_NANOS = 40_000;

    private long lastRead;
    private int reads;

    /** Call it after each read. */
    void pace(int bytes) {
        long now = System.nanoTime();
        reads = now - lastRead < GAP_NANOS ? Math.min(reads + 1, READS_IN_A_ROW) : 0;
        lastRead = now;
        if (reads == READS_IN_A_ROW && bytes < FULL_READ / 2) {
            LockSupport.parkNanos(LAG_NANOS);
        }
    }
}
