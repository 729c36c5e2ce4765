package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import java.util.Arrays;

/**
 * The history, counter-move and killer heuristics: which moves caused cutoffs in one thread's search so far. The
 * opponent's history counts too, since a point that is good for one side is often the other's best.
 */
final class HistoryTable {
    private static final int RANGE = 8192;

    private final Selectivity selectivity;
    private final int[] scores = new int[4 * Cells.LIMIT];
    private final int[] counterMoves = new int[2 * Cells.LIMIT];
    private final int[] killers = new int[Cells.LIMIT];

    HistoryTable(Selectivity selectivity) {
        this.selectivity = selectivity;
    }

    /** Ages the scores of earlier searches. */
    void startSearch() {
        for (int i = 0; i < scores.length; i++) {
            scores[i] /= 2;
        }
        Arrays.fill(counterMoves, Cells.NONE);
        Arrays.fill(killers, Cells.NONE);
    }

    /** Raises the ratings of the moves that did well elsewhere, and lowers the rest. */
    void adjust(PatternBoard board, boolean defending, int[] moves, int count, int[] ratings) {
        int table = table(board.toMove(), defending);
        int counter = counterMoves[counterIndex(board)];
        int killer = killers[board.stones()];
        int other = table(board.toMove() ^ 1, false);
        for (int i = 0; i < count; i++) {
            int move = moves[i];
            ratings[i] += selectivity.historyBonus(
                    scores[table + move], scores[other + move], move == counter, move == killer);
        }
    }

    void reward(PatternBoard board, boolean defending, int move, int depth) {
        counterMoves[counterIndex(board)] = move;
        killers[board.stones()] = move;
        shift(table(board.toMove(), defending) + move, step(depth));
    }

    void penalise(PatternBoard board, boolean defending, int move, int depth) {
        shift(table(board.toMove(), defending) + move, -step(depth));
    }

    /** A score moves the less the nearer it is to the end of its range, and so never leaves it. */
    private void shift(int index, int step) {
        scores[index] += step - scores[index] * Math.abs(step) / RANGE;
    }

    private static int step(int depth) {
        return Math.min(RANGE / 4, 8 * depth);
    }

    private static int table(int side, boolean defending) {
        return (2 * side + (defending ? 1 : 0)) * Cells.LIMIT;
    }

    private static int counterIndex(PatternBoard board) {
        return board.toMove() * Cells.LIMIT + board.recent(1);
    }
}
