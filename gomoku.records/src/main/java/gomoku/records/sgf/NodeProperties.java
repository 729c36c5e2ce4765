package gomoku.records.sgf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The properties of one node, in order. Reading takes those that it knows, and what is left is kept as it is. */
final class NodeProperties {
    // Our own properties. A change in the meaning of any of them needs a new version.
    static final String FIRST_VERSION = "1";
    /** It adds {@link #DECISIONS}. A game that cannot have any is written in the first version, which every release reads. */
    static final String CURRENT_VERSION = "1.1";

    static final String VERSION = "GKV";
    static final String OPENING = "GKO";
    static final String TIME_CONTROL = "GKT";
    static final String HEAD = "GKH";
    static final String ENDING = "GKE";
    static final String DECISIVE_POINTS = "GKP";
    static final String RULE_TEXT = "GKR";
    static final String ACTION = "GKA";
    static final String DECISIONS = "GKD";
    static final String SPENT = "GKS";
    static final String CLOCKS = "GKC";

    private final Map<String, List<String>> values = new LinkedHashMap<>(4);

    void add(String name, String value) {
        values.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(value);
    }

    /** Sets a property, unless there is no value for it. */
    void put(String name, List<String> all) {
        if (!all.isEmpty()) {
            values.put(name, all);
        }
    }

    /** Sets a property, unless the text is empty. */
    void putText(String name, String text) {
        put(name, text.isEmpty() ? List.of() : List.of(text));
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    boolean hasMove() {
        return has("B") || has("W");
    }

    boolean isEmpty() {
        return values.isEmpty();
    }

    Optional<String> peek(String name) {
        return values.getOrDefault(name, List.of()).stream().findFirst();
    }

    Optional<String> take(String name) {
        List<String> all = takeAll(name);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(0));
    }

    List<String> takeAll(String name) {
        return Objects.requireNonNullElse(values.remove(name), List.of());
    }

    void drop(String... names) {
        for (String name : names) {
            values.remove(name);
        }
    }

    Map<String, List<String>> asMap() {
        return values;
    }
}
