package dev.baton.os;

import dev.baton.contract.Pause;
import dev.baton.contract.Processes;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * All the processes that one terminal started.
 *
 * <p>Descent alone misses a child whose parent has gone, and the session misses one that called {@code setsid}. So
 * a process also counts if it inherited {@code marker}, a variable whose value only this terminal was given.
 *
 * @param leader the terminal's session leader, if it is still known to be that process
 */
public record ProcessTree(OptionalLong leader, String marker) {
    private static final Duration GRACE = Duration.ofSeconds(1);
    private static final int SIGHUP = 1;
    private static final int SIGKILL = 9;
    private static final int SIGTERM = 15;
    private static final int SIGCONT = Libc.LINUX ? 18 : 19;

    /**
     * Asks the processes to end, then kills them. Returns those that outlived that, such as another user's.
     *
     * @param before the process table from before their terminals were hung up, which cuts lines of descent
     */
    public static Set<Long> end(List<ProcessTree> trees, List<ProcessStat> before) {
        Map<Long, String> members = members(trees, before);
        for (int signal : List.of(SIGHUP, SIGTERM, SIGCONT)) {
            signal(members, signal);
        }
        Pause.until(GRACE, () -> survivors(members).isEmpty());
        // A process can fork while it is being ended, so look again until nothing is found.
        Pause.until(GRACE, () -> {
            members.putAll(members(trees, Proc.SYSTEM.all()));
            signal(members, SIGKILL);
            return members.isEmpty();
        });
        return survivors(members).keySet();
    }

    private static void signal(Map<Long, String> members, int signal) {
        survivors(members).keySet().forEach(pid -> Libc.kill(pid.intValue(), signal));
    }

    /** Forgets the members that have ended, so that a reused id is never signalled. */
    private static Map<Long, String> survivors(Map<Long, String> members) {
        members.entrySet().removeIf(member -> !Processes.birth(member.getKey()).equals(Optional.of(member.getValue())));
        return members;
    }

    /** Process ids with their births. */
    private static Map<Long, String> members(List<ProcessTree> trees, List<ProcessStat> all) {
        Set<Long> leaders =
                trees.stream().flatMap(tree -> tree.leader().stream().boxed()).collect(Collectors.toSet());
        Set<String> markers = trees.stream().map(ProcessTree::marker).collect(Collectors.toSet());
        Deque<Long> found = new ArrayDeque<>(leaders);
        if (all.isEmpty()) {
            leaders.forEach(leader -> ProcessHandle.of(leader).stream()
                    .flatMap(ProcessHandle::descendants)
                    .forEach(process -> found.add(process.pid())));
        }
        all.stream()
                .filter(process -> leaders.contains(process.session()) || inherited(process, markers))
                .forEach(process -> found.add(process.pid()));

        Map<Long, List<ProcessStat>> children = all.stream().collect(Collectors.groupingBy(ProcessStat::parent));
        Set<Long> visited = new HashSet<>(Set.of(ProcessHandle.current().pid()));
        Map<Long, String> members = new HashMap<>();
        while (!found.isEmpty()) {
            long pid = found.remove();
            if (visited.add(pid)) {
                Processes.birth(pid).ifPresent(birth -> members.put(pid, birth));
                children.getOrDefault(pid, List.of()).forEach(child -> found.add(child.pid()));
            }
        }
        return members;
    }

    private static boolean inherited(ProcessStat process, Set<String> markers) {
        // Session 0 is the kernel's own threads.
        return process.session() != 0
                && Arrays.stream(Proc.SYSTEM
                                .text(process.pid(), "environ")
                                .orElse("")
                                .split("\0", -1))
                        .anyMatch(markers::contains);
    }
}
