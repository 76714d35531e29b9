package dev.baton.bench;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;

/**
 * Times whole processes with {@code posix_spawn} and {@code waitpid}. ProcessBuilder adds a helper process to each,
 * which would count three times against a three-call recipe and once against Baton.
 */
final class Spawner {
    private static final MethodHandle SPAWN =
            find("posix_spawnp", ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS);
    private static final MethodHandle WAIT = find("waitpid", JAVA_INT, ADDRESS, JAVA_INT);
    private static final MethodHandle INIT_ACTIONS = find("posix_spawn_file_actions_init", ADDRESS);
    private static final MethodHandle ADD_OPEN =
            find("posix_spawn_file_actions_addopen", ADDRESS, JAVA_INT, ADDRESS, JAVA_INT, JAVA_INT);
    private static final int READ_WRITE = 2;

    private final Arena arena = Arena.ofAuto();
    private final MemorySegment environment;
    private final MemorySegment quietly = arena.allocate(256, Long.BYTES);

    Spawner(Map<String, String> variables) {
        environment = strings(
                arena, variables.entrySet().stream().map(Object::toString).toList());
        call(INIT_ACTIONS, quietly);
        for (int descriptor = 0; descriptor < 3; descriptor++) {
            call(ADD_OPEN, quietly, descriptor, arena.allocateFrom("/dev/null"), READ_WRITE, 0);
        }
    }

    /** Milliseconds. Fails unless the process succeeds. */
    double time(List<String> argv) {
        try (Arena scratch = Arena.ofConfined()) {
            MemorySegment words = strings(scratch, argv);
            MemorySegment pid = scratch.allocate(JAVA_INT);
            MemorySegment status = scratch.allocate(JAVA_INT);
            long start = System.nanoTime();
            int failure = (int)
                    SPAWN.invokeExact(pid, words.get(ADDRESS, 0), quietly, MemorySegment.NULL, words, environment);
            if (failure != 0
                    || (int) WAIT.invokeExact(pid.get(JAVA_INT, 0), status, 0) < 0
                    || status.get(JAVA_INT, 0) != 0) {
                throw new IllegalStateException("status " + (status.get(JAVA_INT, 0) >> 8) + ", error " + failure);
            }
            return (System.nanoTime() - start) / 1e6;
        } catch (Throwable e) {
            throw new IllegalStateException(argv + " failed", e);
        }
    }

    private static MemorySegment strings(Arena arena, List<String> texts) {
        MemorySegment array = arena.allocate(ADDRESS, texts.size() + 1L);
        for (int i = 0; i < texts.size(); i++) {
            array.setAtIndex(ADDRESS, i, arena.allocateFrom(texts.get(i)));
        }
        return array;
    }

    private static void call(MethodHandle function, Object... arguments) {
        try {
            function.invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    private static MethodHandle find(String name, java.lang.foreign.MemoryLayout... parameters) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(
                linker.defaultLookup().findOrThrow(name), FunctionDescriptor.of(JAVA_INT, parameters));
    }
}
