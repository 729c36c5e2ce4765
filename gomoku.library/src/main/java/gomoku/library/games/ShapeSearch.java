package gomoku.library.games;

import gomoku.api.library.StoneShape;
import gomoku.library.index.ShapeMatcher;
import gomoku.library.index.Steps;
import gomoku.library.store.Sql;
import java.sql.SQLException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Goes through games for a shape. It remembers the answers for the latest shape, since the explorer asks again at every
 * move. They never go stale: a game does not change, and its id is not used twice.
 */
final class ShapeSearch {
    private final BitSet searched = new BitSet();
    private final BitSet found = new BitSet();
    private @Nullable StoneShape latest;

    /** Those of the games that show the shape. */
    synchronized BitSet select(Sql sql, StoneShape shape, BitSet games) throws SQLException {
        if (!shape.equals(latest)) {
            latest = shape;
            searched.clear();
            found.clear();
        }
        ShapeMatcher matcher = new ShapeMatcher(shape);
        BitSet due = (BitSet) games.clone();
        due.andNot(searched);
        // One query for each run of consecutive ids.
        for (int first = due.nextSetBit(0); first >= 0; first = due.nextSetBit(due.nextClearBit(first))) {
            sql.forEach(
                    "SELECT game.id, steps, text FROM game JOIN term ON term.id = size WHERE game.id BETWEEN ? AND ?",
                    row -> found.set(row.getInt(1), matcher.isShownBy(new Steps(row.getBytes(2)), row.getInt(3))),
                    first,
                    due.nextClearBit(first) - 1);
        }
        searched.or(due);
        BitSet selected = (BitSet) games.clone();
        selected.and(found);
        return selected;
    }
}
