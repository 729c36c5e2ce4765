package gomoku.ai.minimax.solver;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.LineShape;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.board.ThreatCounts;

/**
 * Lists the defender's moves that spoil a threatened run of fours. A stone can matter only if it takes a point of the
 * run, or makes a four with the blocks that the run forces. Where fouls or closed ends play a part, any stone may. Each
 * such stone is then tried against the run, so every move that is left out is known to lose.
 */
final class VcfDefences {
    private final PatternBoard board;
    private final VcfSearch fours;
    private final boolean[] marked = new boolean[Cells.LIMIT];
    private final int[] suspects;
    private final int[] scratch;
    private int count;

    VcfDefences(PatternBoard board, VcfSearch fours) {
        this.board = board;
        this.fours = fours;
        suspects = new int[board.size() * board.size()];
        scratch = new int[suspects.length];
    }

    /** Lists the defences of the win that was found last, of so many plies, and returns the list's end. */
    int list(int plies, int[] list, int start) {
        int side = board.toMove();
        count = 0;
        boolean local = !board.rules().blockedEnds() && markRun(plies, side);
        for (int i = 0; i < count; i++) {
            marked[suspects[i]] = false;
        }
        if (!local) {
            count = board.empties(suspects);
        }
        int end = start;
        for (int i = 0; i < count; i++) {
            int cell = suspects[i];
            if (!board.isFoul(cell, side)) {
                board.play(cell);
                if (!fours.stillWins(plies)) {
                    list[end++] = cell;
                }
                board.undo();
            }
        }
        return end;
    }

    /** Plays the run out and marks the cells that matter to it. False if a foul's status does too. */
    private boolean markRun(int plies, int defender) {
        int before = board.ply();
        boolean local = true;
        markFours(defender);
        board.play(Cells.NONE);
        for (int ply = 0; ply < plies - 2; ply++) {
            int cell = fours.move(ply);
            local &= board.toMove() == defender || !board.isSuspect(cell, defender ^ 1);
            mark(cell);
            board.play(cell);
            if (board.toMove() != defender) {
                markFours(defender);
            }
        }
        int fives = 0;
        for (int cell = -1; (cell = board.find(defender ^ 1, Threat.FIVE, cell)) != Cells.NONE; fives++) {
            mark(cell);
        }
        board.rewind(before);
        return local && fives > 1;
    }

    private void markFours(int defender) {
        // A point that is a foul now may have been a lawful four, or no four at all, before the blocks were made.
        boolean hidden = (board.threatCounts(defender) & ThreatCounts.FOUL) != 0;
        int found = hidden ? board.empties(scratch) : board.fours(defender, scratch, 0);
        for (int i = 0; i < found; i++) {
            if (board.bestShape(scratch[i], defender) >= LineShape.FOUR) {
                mark(scratch[i]);
            }
        }
    }

    private void mark(int cell) {
        if (!marked[cell]) {
            marked[cell] = true;
            suspects[count++] = cell;
        }
    }
}
