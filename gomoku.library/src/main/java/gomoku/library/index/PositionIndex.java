package gomoku.library.index;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.PositionHasher;
import gomoku.api.board.PositionKey;
import gomoku.library.store.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/**
 * An inverted index from positions to games. A block has a row for each position key, with a posting for each time that
 * one of its games stood there. A posting has the game's offset in the block, the move that followed in the canonical
 * orientation, and the result, so that the explorer needs nothing else.
 */
public final class PositionIndex {
    /** In place of a move, where the game ended. */
    static final int NO_MOVE = Steps.PASS + 1;

    private static final int RESULT_BITS = 2;
    private static final int MOVE_BITS = 10;
    static final int MOVE_CODES = 1 << MOVE_BITS;

    private static final int ROWS_PER_BATCH = 4096;
    private static final String APPEND = "INSERT INTO position VALUES (?, ?, ?)"
            + " ON CONFLICT DO UPDATE SET postings = CAST(postings || excluded.postings AS BLOB)";

    /** Is told each posting. */
    @FunctionalInterface
    interface Visitor {
        void visit(int game, int move, int result);
    }

    private record Entry(int block, long key, int posting) {}

    private final List<Entry> added = new ArrayList<>();

    /** Notes every position of a new game, whose id is higher than any before. */
    public void add(int game, String ruleId, int size, Steps steps, GameResult result) {
        if (steps.isOpaque()) {
            return;
        }
        PositionHasher hasher = new PositionHasher(ruleId, Board.empty(size));
        Colour toMove = Colour.BLACK;
        for (int i = 0; i < steps.count(); i++) {
            Point point = Steps.pointOf(steps.cell(i));
            int kind = steps.kind(i);
            if (kind == Steps.PUT) {
                hasher.toggle(point, steps.colour(i));
            } else if (kind == Steps.MOVE) {
                PositionKey key = hasher.key(toMove);
                boolean isPass = steps.cell(i) == Steps.PASS;
                add(
                        game,
                        key.hash(),
                        isPass ? Steps.PASS : Steps.cellOf(key.symmetry().apply(point, size)),
                        result);
                if (!isPass) {
                    hasher.toggle(point, toMove);
                }
                toMove = toMove.other();
            } else {
                // A game that begins with a set-up, or with White, never stood on the usual empty board.
                if (i > 0 && steps.kind(i - 1) != Steps.PUT && steps.kind(i - 1) != Steps.CLEAR) {
                    add(game, hasher.hash(toMove), NO_MOVE, result);
                }
                hasher = kind == Steps.CLEAR ? new PositionHasher(ruleId, Board.empty(size)) : hasher;
                toMove = steps.colour(i);
            }
        }
        add(game, hasher.hash(toMove), NO_MOVE, result);
    }

    private void add(int game, long key, int move, GameResult result) {
        int posting = (Blocks.offsetOf(game) << MOVE_BITS | move) << RESULT_BITS | result.code;
        added.add(new Entry(Blocks.of(game), key, posting));
    }

    /** Stores what was added. */
    public void flush(Sql sql) throws SQLException {
        List<Entry> sorted = sortedByKey();
        List<Object[]> rows = new ArrayList<>();
        int start = 0;
        while (start < sorted.size()) {
            Entry first = sorted.get(start);
            int end = start + 1;
            while (end < sorted.size() && sorted.get(end).key == first.key && sorted.get(end).block == first.block) {
                end++;
            }
            int[] postings = new int[end - start];
            for (int i = 0; i < postings.length; i++) {
                postings[i] = sorted.get(start + i).posting;
            }
            rows.add(new Object[] {first.block, first.key, Blocks.encode(postings)});
            if (rows.size() == ROWS_PER_BATCH || end == sorted.size()) {
                sql.updateAll(APPEND, rows);
                rows.clear();
            }
            start = end;
        }
        added.clear();
    }

    /** By the key's high half, and then in the order of the games. Keys that share that half only cost a further append. */
    private List<Entry> sortedByKey() {
        long[] order = new long[added.size()];
        Arrays.setAll(order, i -> added.get(i).key >> Integer.SIZE << Integer.SIZE | i);
        Arrays.sort(order);
        return LongStream.of(order).mapToObj(entry -> added.get((int) entry)).toList();
    }

    /** Visits the postings that those games have for the key, in the order of the games. */
    static void scan(Sql sql, PositionKey key, BitSet games, Visitor visitor) throws SQLException {
        for (int block : Blocks.having(games)) {
            int[] postings = sql.first(
                            "SELECT postings FROM position WHERE block = ? AND key = ?",
                            row -> Blocks.decode(row.getBytes(1)),
                            block,
                            key.hash())
                    .orElse(new int[0]);
            for (int posting : postings) {
                int game = Blocks.firstGame(block) + (posting >>> (MOVE_BITS + RESULT_BITS));
                if (games.get(game)) {
                    visitor.visit(game, posting >> RESULT_BITS & (MOVE_CODES - 1), posting & (GameResult.COUNT - 1));
                }
            }
        }
    }

    /** Those of the games that reach the position. */
    public static BitSet select(Sql sql, PositionKey key, BitSet games) throws SQLException {
        BitSet selected = new BitSet();
        scan(sql, key, games, (game, move, result) -> selected.set(game));
        return selected;
    }

    public static void drop(Sql sql, int block) throws SQLException {
        sql.update("DELETE FROM position WHERE block = ?", block);
    }
}
