package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;

/**
 * Learns, as the search goes on, by how much the evaluation is out after certain moves. A small network misjudges the
 * same threat in every line that it turns up in, and the first search of it can warn the others.
 *
 * <p>A position's correction is the sum of three entries: for its last move, for that move as the reply to the one before,
 * and for the last two stones of that colour in either order. All threads share the entries, and an update that is lost in
 * a race does no harm.
 */
final class CorrectionHistory {
    private static final int BITS = 14;

    /** Entries are this much finer than scores, so that small steps add up. */
    private static final int GRAIN = 16;

    private static final int LARGEST = 4 * Evaluation.UNIT * GRAIN;

    /** Beyond this the game is all but decided, and the errors are large but unimportant. */
    private static final int DECISIVE = 3 * Evaluation.UNIT;

    private final Selectivity selectivity;
    private final short[] entries = new short[1 << BITS];

    CorrectionHistory(Selectivity selectivity) {
        this.selectivity = selectivity;
    }

    /** Ages what earlier searches learnt. */
    void startSearch() {
        for (int i = 0; i < entries.length; i++) {
            entries[i] = (short) (entries[i] * 13 / 16);
        }
    }

    /** What to add to the evaluation of the board's position. */
    int correction(PatternBoard board) {
        return selectivity.correction(error(board.toMove(), board.recent(1), board.recent(2), board.recent(3)));
    }

    /** The same for the position that a move would lead to. */
    int correctionAfter(PatternBoard board, int move) {
        return selectivity.correction(error(board.toMove() ^ 1, move, board.recent(1), board.recent(2)));
    }

    /** Takes note of a search's score for the board's position, and of which {@link TranspositionTable} bound it is. */
    void learn(PatternBoard board, int evaluation, int score, int bound, int depth) {
        int side = board.toMove();
        int last = board.recent(1);
        int second = board.recent(2);
        int third = board.recent(3);
        int surprise = selectivity.correctionTarget(score - evaluation) - error(side, last, second, third);
        // A bound says nothing against an estimate that lies on its open side.
        boolean contradicts = (bound & (surprise > 0 ? TranspositionTable.LOWER : TranspositionTable.UPPER)) != 0;
        if (contradicts && Math.abs(evaluation) <= DECISIVE) {
            int step = selectivity.correctionStep(surprise * GRAIN, depth);
            shift(move(side, last), step);
            shift(reply(side, last, second), step);
            shift(pair(side, last, third), step);
        }
    }

    private int error(int side, int last, int second, int third) {
        return (entries[move(side, last)] + entries[reply(side, last, second)] + entries[pair(side, last, third)])
                / GRAIN;
    }

    private void shift(int index, int step) {
        entries[index] = (short) Math.max(-LARGEST, Math.min(LARGEST, entries[index] + step));
    }

    private static int move(int side, int last) {
        return index(side, last, Cells.NONE);
    }

    private static int reply(int side, int last, int second) {
        return index(2 + side, last, second);
    }

    private static int pair(int side, int last, int third) {
        return index(4 + side, Math.min(last, third), Math.max(last, third));
    }

    private static int index(int kind, int cell, int other) {
        return Hashing.index((kind * Cells.LIMIT + cell) * Cells.LIMIT + other, BITS);
    }
}
