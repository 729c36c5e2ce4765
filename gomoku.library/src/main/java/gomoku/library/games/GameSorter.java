package gomoku.library.games;

import gomoku.api.library.GameLibrary.Order;
import gomoku.library.index.Facet;
import gomoku.library.index.FacetIndex;
import gomoku.library.store.Sql;
import java.sql.SQLException;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;

/** Puts games in order without reading their rows. Equal ones stay in the order of their arrival. */
public final class GameSorter {
    private static final int LAST = Integer.MAX_VALUE;

    private GameSorter() {}

    public static List<Integer> sort(Sql sql, BitSet games, Order order, boolean descending) throws SQLException {
        int sign = descending ? -1 : 1;
        if (order == Order.ADDED) {
            return listOf(
                    games.stream().map(id -> sign * id).sorted().map(Math::abs).toArray());
        }
        Facet facet = Facet.valueOf(order.name());
        int[] ranks = facet == Facet.MOVES ? new int[0] : new Terms(sql).ranks(facet);
        IntUnaryOperator place = facet == Facet.MOVES
                ? moves -> sign * moves
                : term -> term >= ranks.length || ranks[term] == 0 ? LAST : sign * ranks[term];
        LongStream.Builder entries = LongStream.builder();
        FacetIndex.scan(
                sql, facet, games, (game, value) -> entries.add((long) place.applyAsInt(value) << Integer.SIZE | game));
        long[] sorted = entries.build().toArray();
        Arrays.sort(sorted);
        return listOf(LongStream.of(sorted).mapToInt(entry -> (int) entry).toArray());
    }

    /** A million ids, without a million objects. */
    private static List<Integer> listOf(int[] ids) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return ids[index];
            }

            @Override
            public int size() {
                return ids.length;
            }
        };
    }
}
