package dev.baton.backend.pty.screen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the values that do not fit a cell of JLine's grid, so that their numbers can stand there instead. */
final class Catalogue<T> {
    private final int capacity;
    private final List<T> values = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();

    Catalogue(int capacity) {
        this.capacity = capacity;
    }

    /** Negative once it is full. */
    int number(T value) {
        Integer known = numbers.get(value);
        if (known != null) {
            return known;
        }
        if (values.size() == capacity) {
            return -1;
        }
        numbers.put(value, values.size());
        values.add(value);
        return values.size() - 1;
    }

    T get(int number) {
        return values.get(number);
    }
}
