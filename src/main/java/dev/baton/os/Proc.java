package dev.baton.os;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Linux's {@code /proc}. Whatever has ended, is hidden or does not exist on this system reads as empty. */
public record Proc(Path root) {
    public static final Proc SYSTEM = new Proc(Path.of("/proc"));

    public Optional<ProcessStat> stat(long pid) {
        return text(pid, "stat").filter(line -> !line.isEmpty()).map(ProcessStat::parse);
    }

    public List<ProcessStat> all() {
        return numbers(root).stream().map(this::stat).flatMap(Optional::stream).toList();
    }

    /** The live processes that have the terminal of this session leader, oldest ancestors first. */
    public List<ProcessStat> foreground(long leader) {
        Optional<ProcessStat> top = stat(leader);
        if (top.isEmpty()) {
            return List.of();
        }
        List<ProcessStat> tree = new ArrayList<>(List.of(top.get()));
        for (int i = 0; i < tree.size(); i++) {
            tree.addAll(children(tree.get(i).pid()));
        }
        return tree.stream()
                .filter(process -> process.group() == top.get().foregroundGroup() && process.isAlive())
                .toList();
    }

    /** In order of creation. */
    public List<Long> threads(long pid) {
        return numbers(root.resolve(pid + "/task"));
    }

    public String ownNamespace(String kind) {
        return link("self/ns/" + kind).orElse("");
    }

    public Optional<String> link(long pid, String name) {
        return link(pid + "/" + name);
    }

    private Optional<String> link(String path) {
        try {
            return Optional.of(Files.readSymbolicLink(root.resolve(path)).toString());
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    public Optional<String> text(long pid, String name) {
        try (InputStream file = Files.newInputStream(root.resolve(pid + "/" + name))) {
            return Optional.of(new String(file.readAllBytes(), UTF_8));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /** Part of a process's memory, or nothing if it cannot be read. */
    ByteBuffer memory(long pid, long address, int length) {
        ByteBuffer bytes = ByteBuffer.allocate(length).order(java.nio.ByteOrder.nativeOrder());
        try (FileChannel memory = FileChannel.open(root.resolve(pid + "/mem"))) {
            memory.read(bytes, address);
        } catch (IOException | IllegalArgumentException _) {
            // The buffer stays empty.
        }
        return bytes.flip();
    }

    private List<ProcessStat> children(long pid) {
        List<ProcessStat> children = new ArrayList<>();
        for (long thread : threads(pid)) {
            Optional<String> listed = text(pid, "task/" + thread + "/children");
            if (listed.isEmpty() && thread == pid) {
                // The kernel was built without that file.
                return all().stream().filter(process -> process.parent() == pid).toList();
            }
            for (String child : listed.orElse("").split(" ", -1)) {
                if (!child.isBlank()) {
                    stat(Long.parseLong(child)).ifPresent(children::add);
                }
            }
        }
        return children;
    }

    private static List<Long> numbers(Path folder) {
        return Arrays.stream(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> Character.isDigit(name.charAt(0)))
                .map(Long::valueOf)
                .toList();
    }
}
