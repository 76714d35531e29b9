package dev.baton.contract;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.stream.Stream;

/** Every way to have a terminal. Only multiplexers are in {@code here} and {@code adopters}. */
public record Backends(
        Map<BackendKind, Backend> own, Map<BackendKind, Backend> here, Map<BackendKind, Adopter> adopters)
        implements AutoCloseable {
    public Backend backend(BackendKind kind, Placement placement) {
        return requireNonNull((placement == Placement.HERE ? here : own).get(kind));
    }

    public Adopter adopter(BackendKind kind) {
        return requireNonNull(adopters.get(kind));
    }

    public PaneSource source(BackendKind kind, Placement placement) {
        return placement == Placement.ADOPTED ? adopter(kind) : backend(kind, placement);
    }

    @Override
    public void close() {
        Stream.of(own, here, adopters).forEach(sources -> sources.values().forEach(PaneSource::close));
    }
}
