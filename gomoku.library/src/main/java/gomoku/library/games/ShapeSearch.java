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
        for (int game = games.nextSetBit(0); game >= 0; game = games.nextSetBit(game + 1)) {
            if (!searched.get(game)) {
                found.set(
                        game,
                        sql.first(
                                        "SELECT steps, text FROM game JOIN term ON term.id = size WHERE game.id = ?",
                                        row -> matcher.isShownBy(new Steps(row.getBytes(1)), row.getInt(2)),
                                        game)
                                .orElse(false));
                searched.set(game);
            }
        }
        BitSet selected = (BitSet) games.clone();
        selected.and(found);
        return selected;
    }
}
