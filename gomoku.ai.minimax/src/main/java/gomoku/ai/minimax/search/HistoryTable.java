package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import java.util.Arrays;

/**
 * The history, continuation history, counter-move and killer heuristics: which moves caused cutoffs in one thread's
 * search so far. The opponent's history counts too, since a point that is good for one side is often the other's best.
 */
final class HistoryTable {
    private static final int RANGE = 8192;
    private static final int CONTINUATION_BITS = 15;

    private final Selectivity selectivity;
    private final short[] scores = new short[4 * Cells.LIMIT];

    /** The same scores for each earlier move. Few in each table are ever used, so the tables overlap. */
    private final short[] continuations = new short[(1 << CONTINUATION_BITS) + Cells.LIMIT];

    private final int[] counterMoves = new int[2 * Cells.LIMIT];
    private final int[] killers = new int[Cells.LIMIT];

    HistoryTable(Selectivity selectivity) {
        this.selectivity = selectivity;
    }

    /** Ages the scores of earlier searches. */
    void startSearch() {
        halve(scores);
        halve(continuations);
        Arrays.fill(counterMoves, Cells.NONE);
        Arrays.fill(killers, Cells.NONE);
    }

    /** Raises the ratings of the moves that did well elsewhere, and lowers the rest. */
    void adjust(PatternBoard board, boolean defending, int[] moves, int count, int[] ratings) {
        int table = table(board.toMove(), defending);
        int counter = counterMoves[counterIndex(board)];
        int killer = killers[board.stones()];
        int other = table(board.toMove() ^ 1, false);
        int replies = continuationTable(board, 1);
        int followUps = continuationTable(board, 2);
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            ratings[i] += selectivity.historyBonus(
                            scores[table + move], scores[other + move], move == counter, move == killer)
                    + selectivity.continuationBonus(continuations[replies + move], continuations[followUps + move]);
        }
    }

    void reward(PatternBoard board, boolean defending, int move, int depth) {
        counterMoves[counterIndex(board)] = move;
        killers[board.stones()] = move;
        note(board, defending, move, step(depth));
    }

    void penalise(PatternBoard board, boolean defending, int move, int depth) {
        note(board, defending, move, -step(depth));
    }

    private void note(PatternBoard board, boolean defending, int move, int step) {
        shift(scores, table(board.toMove(), defending) + move, step);
        // A continuation comes up less often, so it has to learn more each time.
        shift(continuations, continuationTable(board, 1) + move, 3 * step / 2);
        shift(continuations, continuationTable(board, 2) + move, 3 * step / 2);
    }

    /** A score moves the less the nearer it is to the end of its range, and so never leaves it. */
    private static void shift(short[] scores, int index, int step) {
        scores[index] = (short) (scores[index] + step - scores[index] * Math.abs(step) / RANGE);
    }

    private static void halve(short[] scores) {
        for (int i = 0; i < scores.length; i++) {
            scores[i] = (short) (scores[i] / 2);
        }
    }

    private static int step(int depth) {
        return Math.min(RANGE / 4, 8 * depth);
    }

    private static int table(int side, boolean defending) {
        return (2 * side + (defending ? 1 : 0)) * Cells.LIMIT;
    }

    /** Where the scores start for the moves that follow the one made so many plies ago. */
    private static int continuationTable(PatternBoard board, int plies) {
        return Hashing.index((2 * plies + board.toMove()) * Cells.LIMIT + board.recent(plies), CONTINUATION_BITS);
    }

    private static int counterIndex(PatternBoard board) {
        return board.toMove() * Cells.LIMIT + board.recent(1);
    }
}
