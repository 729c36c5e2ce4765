package gomoku.study.memory;

import gomoku.api.analysis.ResultStore;
import gomoku.api.analysis.StoredResult;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The latest results, in memory, for while there is no database or it fails. */
final class RecentResults implements ResultStore {
    private static final int MOST_POSITIONS = 50_000;

    /** By position, the least recently used first, and then by source. */
    private final Map<Long, Map<String, StoredResult>> positions = new LinkedHashMap<>(16, 0.75f, true);

    @Override
    public synchronized List<StoredResult> find(Collection<Long> wanted) {
        return wanted.stream()
                .flatMap(position -> positions.getOrDefault(position, Map.of()).values().stream())
                .toList();
    }

    @Override
    public synchronized void put(Collection<StoredResult> results) {
        for (StoredResult result : results) {
            positions
                    .computeIfAbsent(result.position(), position -> new HashMap<>(2))
                    .merge(result.source(), result, (old, fresh) -> old.weight() > fresh.weight() ? old : fresh);
            if (positions.size() > MOST_POSITIONS) {
                positions.remove(positions.keySet().iterator().next());
            }
        }
    }

    synchronized void clear() {
        positions.clear();
    }
}
