package dev.baton.os;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** The C calls that the JDK does not offer. Each returns what C returns. */
final class Libc {
    static final boolean LINUX = System.getProperty("os.name").equals("Linux");

    private static final MethodHandle OPEN = find("open", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_INT));
    private static final MethodHandle CLOSE = find("close", FunctionDescriptor.of(JAVA_INT, JAVA_INT));
    private static final MethodHandle READ =
            find("read", FunctionDescriptor.of(JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG));
    private static final MethodHandle WRITE =
            find("write", FunctionDescriptor.of(JAVA_LONG, JAVA_INT, ADDRESS, JAVA_LONG));
    private static final MethodHandle POLL =
            find("poll", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_LONG, JAVA_INT));
    private static final MethodHandle TCGETATTR = find("tcgetattr", FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS));
    private static final MethodHandle TCFLUSH = find("tcflush", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT));
    private static final MethodHandle KILL = find("kill", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT));

    private Libc() {}

    static int open(MemorySegment path, int flags) {
        return (int) call(() -> (int) OPEN.invokeExact(path, flags));
    }

    static int close(int descriptor) {
        return (int) call(() -> (int) CLOSE.invokeExact(descriptor));
    }

    static long read(int descriptor, MemorySegment buffer, long count) {
        return call(() -> (long) READ.invokeExact(descriptor, buffer, count));
    }

    static long write(int descriptor, MemorySegment bytes) {
        return call(() -> (long) WRITE.invokeExact(descriptor, bytes, bytes.byteSize()));
    }

    static int poll(MemorySegment descriptors, long count, int timeoutMillis) {
        return (int) call(() -> (int) POLL.invokeExact(descriptors, count, timeoutMillis));
    }

    static int tcgetattr(int descriptor, MemorySegment termios) {
        return (int) call(() -> (int) TCGETATTR.invokeExact(descriptor, termios));
    }

    static int tcflush(int descriptor, int queue) {
        return (int) call(() -> (int) TCFLUSH.invokeExact(descriptor, queue));
    }

    static int kill(int pid, int signal) {
        return (int) call(() -> (int) KILL.invokeExact(pid, signal));
    }

    private interface Call {
        long make() throws Throwable;
    }

    private static long call(Call call) {
        try {
            return call.make();
        } catch (Throwable e) {
            throw new IllegalStateException("a C call cannot throw", e);
        }
    }

    private static MethodHandle find(String name, FunctionDescriptor signature) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), signature);
    }
}
