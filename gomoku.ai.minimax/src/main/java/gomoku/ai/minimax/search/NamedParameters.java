package gomoku.ai.minimax.search;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** Numbers that a subclass takes by name into final fields, and that a tuner can list. */
public abstract class NamedParameters {
    private final ToIntFunction<String> values;
    private final SortedMap<String, Integer> taken = new TreeMap<>();

    NamedParameters(ToIntFunction<String> values) {
        this.values = values;
    }

    /** Every parameter's value, by its name. */
    public final SortedMap<String, Integer> parameters() {
        return Collections.unmodifiableSortedMap(taken);
    }

    final int take(String name) {
        return taken.computeIfAbsent(name, values::applyAsInt);
    }
}
