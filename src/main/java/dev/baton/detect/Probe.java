package dev.baton.detect;

import dev.baton.detect.Evidence.Reader;
import dev.baton.detect.Evidence.Source;
import dev.baton.os.Proc;
import dev.baton.os.ProcessStat;
import dev.baton.os.Syscalls;
import dev.baton.os.ThreadWait;
import dev.baton.os.Tty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gathers the kernel's {@link Evidence} about one terminal. */
public final class Probe {
    /** Bounds the cost of a look at a large build. */
    private static final int MOST_THREADS = 256;

    private record Task(ProcessStat process, long id, boolean main, ThreadWait waits) {}

    private final Proc proc;
    private final Tty tty;
    private final long leader;
    private final boolean wrapped;

    /** {@code wrapped} says that the leader is only Baton's wrapper around the program. */
    public Probe(Proc proc, Tty tty, long leader, boolean wrapped) {
        this.wrapped = wrapped;
        this.proc = proc;
        this.tty = tty;
        this.leader = leader;
    }

    /** Empty if the terminal is gone. */
    public Optional<Evidence> look() {
        // Unread input first: once it is taken, its reader shows as working.
        return tty.state().map(state -> {
            List<ProcessStat> foreground = proc.foreground(leader).stream()
                    .filter(process -> !wrapped || process.pid() != leader)
                    .toList();
            if (state.unread()) {
                return new Evidence(Reader.NONE, Source.TTY, state, foreground, "");
            }
            if (foreground.isEmpty() && proc.stat(leader).isEmpty()) {
                return guess(state, foreground, "");
            }
            return weigh(state, foreground, tasks(foreground));
        });
    }

    private Evidence weigh(Tty.State state, List<ProcessStat> foreground, List<Task> tasks) {
        boolean working = tasks.stream().anyMatch(task -> task.waits() == ThreadWait.WORKING);
        Optional<Task> reading = tasks.stream()
                .filter(task -> task.waits().watchesTerminal())
                .min(Comparator.comparing((Task task) -> !task.main()).thenComparing(Task::waits));
        if (reading.isPresent()) {
            Task task = reading.get();
            return new Evidence(judge(task, tasks, working), Source.SYSCALL, state, foreground, activity(task));
        }
        List<Task> hidden =
                tasks.stream().filter(task -> task.waits() == ThreadWait.HIDDEN).toList();
        if (hidden.isEmpty() || hidden.stream().allMatch(task -> isMainWorking(tasks, task.process()))) {
            return new Evidence(Reader.NONE, Source.SYSCALL, state, foreground, "");
        }
        String activity = hidden.stream().map(this::activity).collect(Collectors.joining());
        if (state.blockedRead()) {
            boolean sole = !working && hidden.stream().allMatch(Task::main);
            return new Evidence(sole ? Reader.SOLE : Reader.DOUBTFUL, Source.TTY, state, foreground, activity);
        }
        return guess(state, foreground, activity);
    }

    private static Reader judge(Task reading, List<Task> tasks, boolean working) {
        if (!reading.main() && isMainWorking(tasks, reading.process())) {
            return Reader.NONE;
        }
        if (reading.waits() == ThreadWait.TERMINAL_OR_TIMER) {
            return Reader.TICKING;
        }
        if (!reading.main() || working) {
            return Reader.DOUBTFUL;
        }
        return reading.waits() == ThreadWait.TERMINAL ? Reader.SOLE : Reader.SHARED;
    }

    private static Evidence guess(Tty.State state, List<ProcessStat> foreground, String activity) {
        return new Evidence(
                Reader.DOUBTFUL,
                state.canonical() && state.echo() ? Source.SCREEN : Source.TTY,
                state,
                foreground,
                activity);
    }

    private static boolean isMainWorking(List<Task> tasks, ProcessStat process) {
        return tasks.stream()
                .anyMatch(task -> task.main() && task.process().equals(process) && task.waits() == ThreadWait.WORKING);
    }

    private List<Task> tasks(List<ProcessStat> foreground) {
        Syscalls syscalls = new Syscalls(proc, tty);
        List<Task> tasks = new ArrayList<>();
        for (ProcessStat process : foreground.reversed()) {
            List<Long> threads = proc.threads(process.pid());
            // The java launcher only waits for a second thread, which runs main.
            int main = process.name().equals("java") && threads.size() > 1 ? 1 : 0;
            for (int i = 0; i < threads.size() && tasks.size() < MOST_THREADS; i++) {
                tasks.add(new Task(process, threads.get(i), i == main, syscalls.of(process.pid(), threads.get(i))));
            }
        }
        return tasks;
    }

    private String activity(Task task) {
        return task.id() + ":"
                + proc.text(task.process().pid(), "task/" + task.id() + "/schedstat")
                        .orElse("");
    }
}
