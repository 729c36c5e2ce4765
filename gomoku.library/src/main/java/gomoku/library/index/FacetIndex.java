package gomoku.library.index;

import gomoku.library.store.Database;
import gomoku.library.store.Sql;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Each facet of a block as one array. A filter reads a million games from these in the time of a few thousand rows. */
public final class FacetIndex {
    /** Is told a game's value. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int game, int value);
    }

    /** By block, a value for each facet and game. */
    private final Map<Integer, int[][]> added = new HashMap<>();

    private int lastGame;

    /** Notes a new game, whose id is higher than any before. The values are in the order of the facets. */
    public void add(int game, int[] values) {
        int[][] columns = added.computeIfAbsent(Blocks.of(game), block -> new int[values.length][Blocks.SIZE]);
        for (int facet = 0; facet < values.length; facet++) {
            columns[facet][Blocks.offsetOf(game)] = values[facet];
        }
        lastGame = game;
    }

    /** Stores what was added. */
    public void flush(Sql sql) throws SQLException {
        for (Map.Entry<Integer, int[][]> entry : added.entrySet()) {
            int block = entry.getKey();
            int length = Math.min(Blocks.SIZE, lastGame + 1 - Blocks.firstGame(block));
            int column = 0;
            for (Facet facet : Facet.values()) {
                int[] values = Arrays.copyOf(entry.getValue()[column++], length);
                int[] earlier = read(sql, facet, block);
                System.arraycopy(earlier, 0, values, 0, earlier.length);
                sql.update("REPLACE INTO facet VALUES (?, ?, ?)", block, facet.column(), Blocks.encode(values));
            }
        }
        added.clear();
    }

    /** Visits those games in order. */
    public static void scan(Sql sql, Facet facet, BitSet games, Visitor visitor) throws SQLException {
        for (int block : Blocks.having(games)) {
            int[] values = read(sql, facet, block, games);
            int first = Blocks.firstGame(block);
            for (int game = games.nextSetBit(first);
                    game >= 0 && game < first + Blocks.SIZE;
                    game = games.nextSetBit(game + 1)) {

                visitor.visit(game, values[game - first]);
            }
        }
    }

    /** Those of the games that have one of the values. */
    public static BitSet select(Sql sql, Facet facet, BitSet games, BitSet values) throws SQLException {
        boolean[] wanted = new boolean[values.length()];
        values.stream().forEach(value -> wanted[value] = true);
        long[] selected = new long[(Blocks.of(games.length()) + 1) * (Blocks.SIZE / Long.SIZE)];
        // Going through a whole block is quicker than picking the games out of it.
        for (int block : values.isEmpty() ? new int[0] : Blocks.having(games)) {
            int[] column = read(sql, facet, block, games);
            int first = Blocks.firstGame(block);
            for (int i = 0; i < column.length; i++) {
                if (column[i] < wanted.length && wanted[column[i]]) {
                    selected[(first + i) / Long.SIZE] |= 1L << i;
                }
            }
        }
        BitSet passing = BitSet.valueOf(selected);
        passing.and(games);
        return passing;
    }

    public static void drop(Sql sql, int block) throws SQLException {
        sql.update("DELETE FROM facet WHERE block = ?", block);
    }

    /** A block's values, which are sure to cover those games. */
    private static int[] read(Sql sql, Facet facet, int block, BitSet games) throws SQLException {
        int[] values = read(sql, facet, block);
        int signs = 0;
        for (int value : values) {
            signs |= value;
        }
        int lastGame = games.previousSetBit(Blocks.firstGame(block + 1) - 1);
        if (signs < 0 || values.length > Blocks.SIZE || Blocks.offsetOf(lastGame) >= values.length) {
            throw Database.corrupt();
        }
        return values;
    }

    private static int[] read(Sql sql, Facet facet, int block) throws SQLException {
        return sql.first(
                        "SELECT data FROM facet WHERE name = ? AND block = ?",
                        row -> Blocks.decode(row.getBytes(1)),
                        facet.column(),
                        block)
                .orElse(new int[0]);
    }
}
