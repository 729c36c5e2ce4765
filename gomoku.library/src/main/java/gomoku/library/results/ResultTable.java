package gomoku.library.results;

import gomoku.api.ai.Thought;
import gomoku.api.analysis.StoredResult;
import gomoku.api.board.Point;
import gomoku.library.store.Schema;
import gomoku.library.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How results are kept in a file. Row ids grow with time, so the oldest results have the lowest. */
final class ResultTable {
    static final Schema SCHEMA = new Schema(0x474b5253, 1, List.of("""
            CREATE TABLE results (
                position INTEGER NOT NULL, source TEXT NOT NULL, weight INTEGER NOT NULL,
                depth INTEGER NOT NULL, nodes INTEGER NOT NULL, score INTEGER, win_rate REAL, win_in INTEGER,
                line TEXT NOT NULL, UNIQUE (position, source))"""));

    /** Making room takes a pass over the table, so it is made for many results at a time. */
    private static final int PARTS = 10;

    private ResultTable() {}

    static List<StoredResult> find(Sql sql, Collection<Long> positions) throws SQLException {
        return sql.list(
                "SELECT * FROM results WHERE position IN (SELECT value FROM json_each(?))",
                ResultTable::read,
                List.copyOf(positions).toString());
    }

    static void put(Sql sql, Collection<StoredResult> results) throws SQLException {
        sql.updateAll("""
                INSERT OR REPLACE INTO results SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9
                WHERE NOT EXISTS (SELECT 1 FROM results WHERE position = ?1 AND source = ?2 AND weight > ?3)""", results.stream().map(ResultTable::row).toList());
    }

    static long count(Sql sql) throws SQLException {
        return sql.number("SELECT count(*) FROM results");
    }

    static long bytes(Sql sql) throws SQLException {
        return (sql.number("PRAGMA page_count") - sql.number("PRAGMA freelist_count")) * sql.number("PRAGMA page_size");
    }

    static int clear(Sql sql) throws SQLException {
        return sql.update("DELETE FROM results");
    }

    /** Estimates give way before proofs, and the old before the new. */
    static boolean trim(Sql sql, long mostBytes) throws SQLException {
        for (int dropped = 1; dropped > 0 && bytes(sql) > mostBytes; ) {
            dropped = sql.update("""
                    DELETE FROM results WHERE rowid IN
                        (SELECT rowid FROM results ORDER BY win_in IS NOT NULL, rowid LIMIT ?)""", count(sql) / PARTS + 1);
        }
        return true;
    }

    private static @Nullable Object[] row(StoredResult result) {
        Thought thought = result.thought();
        return new @Nullable Object[] {
            result.position(),
            result.source(),
            result.weight(),
            thought.depth(),
            thought.nodes(),
            thought.score().isPresent() ? thought.score().getAsInt() : null,
            thought.winRate().isPresent() ? thought.winRate().getAsDouble() : null,
            thought.winIn().isPresent() ? thought.winIn().getAsInt() : null,
            thought.line().stream().map(Point::toString).collect(Collectors.joining(" "))
        };
    }

    private static StoredResult read(ResultSet row) throws SQLException {
        List<Point> line = Stream.of(row.getString("line").split(" ", -1))
                .flatMap(name -> Point.parse(name).stream())
                .toList();
        Thought.Builder thought = Thought.about(line).depth(row.getInt("depth")).nodes(row.getLong("nodes"));
        if (row.getObject("score") instanceof Number score) {
            thought.score(score.intValue());
        }
        if (row.getObject("win_rate") instanceof Number rate) {
            thought.winRate(rate.doubleValue());
        }
        if (row.getObject("win_in") instanceof Number plies) {
            thought.winIn(plies.intValue());
        }
        return new StoredResult(row.getLong("position"), row.getString("source"), thought.build());
    }
}
