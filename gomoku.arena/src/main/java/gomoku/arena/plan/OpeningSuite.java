package gomoku.arena.plan;

import gomoku.api.board.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Where a tournament's games start.
 *
 * @param listed the stones of each opening, Black first; there are some only if the source is {@link Source#LIST}
 */
public record OpeningSuite(Source source, List<List<Point>> listed) {
    public static final OpeningSuite NONE = new OpeningSuite(Source.NONE, List.of());
    public static final OpeningSuite BALANCED = new OpeningSuite(Source.BALANCED, List.of());

    /** The empty board, the generator of balanced openings, or a list that starts again when it runs out. */
    public enum Source {
        NONE,
        BALANCED,
        LIST
    }

    public OpeningSuite {
        listed = listed.stream().map(List::copyOf).toList();
        if (listed.isEmpty() == (source == Source.LIST)) {
            throw new IllegalArgumentException("The openings do not agree with their source.");
        }
    }

    public static OpeningSuite of(List<List<Point>> listed) {
        return new OpeningSuite(Source.LIST, listed);
    }

    public OpeningSuite shuffled(long seed) {
        List<List<Point>> order = new ArrayList<>(listed);
        Collections.shuffle(order, new Random(seed));
        return new OpeningSuite(source, order);
    }
}
