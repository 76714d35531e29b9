package dev.baton.backend.pty.host;

/** Keeps a host small. The serial collector lets old garbage, such as scrolled rows, grow up to the heap's limit. */
final class Heap {
    private static final long SLACK = 1 << 20;

    private long allowed = Runtime.getRuntime().totalMemory() + SLACK;

    void trim() {
        if (Runtime.getRuntime().totalMemory() > allowed) {
            System.gc();
            allowed = Runtime.getRuntime().totalMemory() + SLACK;
        }
    }
}
