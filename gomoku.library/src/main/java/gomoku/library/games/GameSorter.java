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
import java.util.stream.IntStream;

/** Puts games in order without reading their rows. Equal ones are in the order of their arrival, or in its reverse. */
public final class GameSorter {
    private GameSorter() {}

    public static List<Integer> sort(Sql sql, BitSet games, Order order, boolean descending) throws SQLException {
        int[] ids = games.stream().toArray();
        if (order == Order.ADDED) {
            return listOf(ids, descending);
        }
        Facet facet = Facet.valueOf(order.name());
        IntUnaryOperator rank =
                facet == Facet.MOVES ? moves -> moves : rankOfTerm(new Terms(sql).ranks(facet), descending);
        IntStream.Builder ranks = IntStream.builder();
        FacetIndex.scan(sql, facet, games, (game, value) -> ranks.add(rank.applyAsInt(value)));
        return listOf(countingSort(ids, ranks.build().toArray()), descending);
    }

    /** An empty term has the rank 0, which is last only when the list is read backwards. */
    private static IntUnaryOperator rankOfTerm(int[] ranks, boolean descending) {
        int ofEmpty = descending ? 0 : ranks.length;
        return term -> term >= ranks.length || ranks[term] == 0 ? ofEmpty : ranks[term];
    }

    private static int[] countingSort(int[] ids, int[] ranks) {
        int[] starts = new int[Arrays.stream(ranks).max().orElse(0) + 2];
        for (int rank : ranks) {
            starts[rank + 1]++;
        }
        for (int rank = 1; rank < starts.length; rank++) {
            starts[rank] += starts[rank - 1];
        }
        int[] sorted = new int[ids.length];
        for (int i = 0; i < ids.length; i++) {
            sorted[starts[ranks[i]]++] = ids[i];
        }
        return sorted;
    }

    /** A million ids, without a million objects. */
    private static List<Integer> listOf(int[] ids, boolean backwards) {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return ids[backwards ? ids.length - 1 - index : index];
            }

            @Override
            public int size() {
                return ids.length;
            }
        };
    }
}
