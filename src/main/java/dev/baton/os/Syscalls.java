package dev.baton.os;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads which system call a thread is blocked in, and whether that call waits for a given terminal. */
public record Syscalls(Proc proc, Tty tty) {
    private enum Call {
        READ,
        SELECT,
        POLL,
        PPOLL,
        EPOLL,
        EPOLL2,
        SLEEP
    }

    private static final Map<String, Call> X86_64 = table(Map.of(
            Call.READ,
            "0 19 275",
            Call.SELECT,
            "23 270",
            Call.POLL,
            "7",
            Call.PPOLL,
            "271",
            Call.EPOLL,
            "232 281",
            Call.EPOLL2,
            "441",
            Call.SLEEP,
            "35 230"));
    private static final Map<String, Call> AARCH64 = table(Map.of(
            Call.READ,
            "63 65 76",
            Call.SELECT,
            "72",
            Call.PPOLL,
            "73",
            Call.EPOLL,
            "22",
            Call.EPOLL2,
            "441",
            Call.SLEEP,
            "101 115"));
    private static final Map<String, Call> CALLS = switch (System.getProperty("os.arch")) {
        case "amd64" -> X86_64;
        case "aarch64" -> AARCH64;
        default -> Map.of();
    };

    /** Programs open their terminal early, so descriptors past this are not looked at. */
    private static final int MOST_DESCRIPTORS = 256;

    private static final long NO_TIMER = Long.MAX_VALUE;
    /** A timer this far off is housekeeping, such as node's garbage collector, rather than the next step of work. */
    private static final long DISTANT_SECONDS = 5;

    private static final int POLLFD_BYTES = 8;
    private static final int READABLE = 1;
    private static final Pattern EPOLL_ENTRY = Pattern.compile("tfd:\\s+(\\d+) events:\\s+(\\p{XDigit}+)");

    public ThreadWait of(long pid, long thread) {
        String[] words =
                proc.text(pid, "task/" + thread + "/syscall").orElse("").strip().split(" ", -1);
        if (words[0].isEmpty() || CALLS.isEmpty()) {
            return withoutSyscall(pid, thread);
        }
        Call call = CALLS.get(words[0]);
        if (call == null) {
            return words[0].equals("running") ? ThreadWait.WORKING : ThreadWait.ELSEWHERE;
        }
        long[] arguments = Arrays.stream(words, 1, 7)
                .mapToLong(word -> Long.parseUnsignedLong(word, 2, word.length(), 16))
                .toArray();
        int first = (int) arguments[0];
        return switch (call) {
            case SLEEP -> ThreadWait.WORKING;
            case READ -> watching(pid, List.of(first), NO_TIMER);
            case SELECT -> watching(pid, selected(pid, first, arguments[1]), secondsAt(pid, arguments[4]));
            case POLL -> watching(pid, polled(pid, arguments[0], arguments[1]), seconds((int) arguments[2]));
            case PPOLL -> watching(pid, polled(pid, arguments[0], arguments[1]), secondsAt(pid, arguments[2]));
            case EPOLL -> watching(pid, registered(pid, first), seconds((int) arguments[3]));
            case EPOLL2 -> watching(pid, registered(pid, first), secondsAt(pid, arguments[3]));
        };
    }

    /** Yama hides the call from all but ancestors, yet still names the kernel function that the thread sleeps in. */
    private ThreadWait withoutSyscall(long pid, long thread) {
        String task = "task/" + thread;
        if (proc.text(pid, task + "/stat")
                .map(ProcessStat::parse)
                .filter(stat -> stat.state() == 'R')
                .isPresent()) {
            return ThreadWait.WORKING;
        }
        String function = proc.text(pid, task + "/wchan").orElse("");
        if (function.contains("nanosleep")) {
            return ThreadWait.WORKING;
        }
        boolean elsewhere = Stream.of("futex", "pipe", "do_wait", "unix_stream", "accept", "sigsuspend")
                .anyMatch(function::contains);
        return elsewhere ? ThreadWait.ELSEWHERE : ThreadWait.HIDDEN;
    }

    private ThreadWait watching(long pid, List<Integer> descriptors, long seconds) {
        if (descriptors.stream().limit(MOST_DESCRIPTORS).noneMatch(descriptor -> isTerminal(pid, descriptor))) {
            // Waiting on nothing until a timer runs out is how many runtimes sleep.
            return seconds != NO_TIMER && descriptors.isEmpty() ? ThreadWait.WORKING : ThreadWait.ELSEWHERE;
        }
        boolean alone = descriptors.size() == 1;
        if (seconds >= DISTANT_SECONDS) {
            return alone ? ThreadWait.TERMINAL : ThreadWait.TERMINAL_AND_OTHERS;
        }
        // A second or more on the terminal alone is a question with a deadline, not a polling loop.
        return alone && seconds > 0 ? ThreadWait.TERMINAL_AND_OTHERS : ThreadWait.TERMINAL_OR_TIMER;
    }

    private static long seconds(int millis) {
        return millis < 0 ? NO_TIMER : millis / 1000;
    }

    /** Both a timeval and a timespec start with the seconds. */
    private long secondsAt(long pid, long address) {
        if (address == 0) {
            return NO_TIMER;
        }
        ByteBuffer time = proc.memory(pid, address, Long.BYTES);
        return time.limit() == Long.BYTES ? time.getLong() : 0;
    }

    private boolean isTerminal(long pid, int descriptor) {
        return proc.link(pid, "fd/" + descriptor)
                .filter(file ->
                        file.equals("/dev/tty") || file.equals(tty.device().toString()))
                .isPresent();
    }

    private List<Integer> selected(long pid, int count, long address) {
        int bits = address == 0 ? 0 : Math.clamp(count, 0, MOST_DESCRIPTORS);
        return java.util.BitSet.valueOf(proc.memory(pid, address, Math.ceilDiv(bits, Byte.SIZE))).stream()
                .filter(descriptor -> descriptor < bits)
                .boxed()
                .toList();
    }

    private List<Integer> polled(long pid, long address, long count) {
        ByteBuffer entries = proc.memory(pid, address, Math.clamp(count, 0, MOST_DESCRIPTORS) * POLLFD_BYTES);
        return IntStream.range(0, entries.limit() / POLLFD_BYTES)
                .filter(i -> (entries.getShort(i * POLLFD_BYTES + Integer.BYTES) & READABLE) != 0)
                .mapToObj(i -> entries.getInt(i * POLLFD_BYTES))
                .toList();
    }

    private List<Integer> registered(long pid, int epoll) {
        return EPOLL_ENTRY
                .matcher(proc.text(pid, "fdinfo/" + epoll).orElse(""))
                .results()
                .filter(entry -> (Long.parseLong(entry.group(2), 16) & READABLE) != 0)
                .map(entry -> Integer.valueOf(entry.group(1)))
                .sorted()
                .toList();
    }

    private static Map<String, Call> table(Map<Call, String> numbers) {
        Map<String, Call> table = new HashMap<>();
        numbers.forEach((call, list) -> Arrays.stream(list.split(" ", -1)).forEach(number -> table.put(number, call)));
        return Map.copyOf(table);
    }
}
