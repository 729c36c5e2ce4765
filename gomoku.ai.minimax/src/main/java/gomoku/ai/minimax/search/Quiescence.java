package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.time.NodeCounter;

/**
 * Quiescence search: a quick try, at the horizon, for a win by continuous fours (VCF). It follows only fours that build on the one
 * before, so it misses some wins; those that it finds are real.
 */
final class Quiescence {
    static final int MOST_FOURS = 12;

    private final PatternBoard board;
    private final Tactics tactics;
    private final NodeCounter counter;
    private final int[] stack;

    Quiescence(PatternBoard board, NodeCounter counter) {
        this.board = board;
        this.tactics = new Tactics(board);
        this.counter = counter;
        stack = new int[(MOST_FOURS + 1) * (board.size() * board.size() + Tactics.MOST_BLOCKS)];
    }

    /** In how many plies the side to move wins with at most so many fours, or 0. It must not face a four. */
    int winIn(int fours) {
        return attack(Cells.NONE, fours, 0);
    }

    private int attack(int previous, int fours, int start) {
        int side = board.toMove();
        // Any four may win when its block can be a foul.
        boolean anyFour = board.hasFouls(side ^ 1);
        long wanted = anyFour ? ThreatCounts.ANY_FOUR : ThreatCounts.FOUR_PLUS | ThreatCounts.FOUR_THREE;
        if (fours == 0 || (board.threatCounts(side) & wanted) == 0) {
            return 0;
        }
        int end = board.fours(side, stack, start);
        for (int threat = Threat.FOUR_THREE; threat >= (anyFour ? Threat.FOUR : Threat.FOUR_PLUS); threat--) {
            for (int i = start; i < end && !counter.isStopped(); i++) {
                int cell = stack[i];
                if (board.threat(cell, side) == threat
                        && (previous == Cells.NONE || Cells.aligned(cell, previous, 4))) {
                    int plies = tryFour(cell, fours, end);
                    if (plies > 0) {
                        return plies;
                    }
                }
            }
        }
        return 0;
    }

    private int tryFour(int cell, int fours, int start) {
        if (board.isFoul(cell, board.toMove())) {
            return 0;
        }
        counter.count();
        board.play(cell);
        int end = tactics.blocks(stack, start);
        int longest = 1;
        for (int i = start; i < end && longest > 0; i++) {
            board.play(stack[i]);
            int plies = afterBlock(cell, fours - 1, end);
            board.undo();
            longest = plies == 0 ? 0 : Math.max(longest, plies);
        }
        board.undo();
        return longest == 0 ? 0 : longest + 2;
    }

    private int afterBlock(int previous, int fours, int start) {
        int evident = tactics.evidentWin();
        if (evident > 0) {
            return evident;
        }
        int side = board.toMove();
        if ((board.threatCounts(side ^ 1) & ThreatCounts.FIVE) == 0) {
            return attack(previous, fours, start);
        }
        // The block made a four, so the attack goes on only if stopping that makes a four too.
        boolean goesOn = fours > 0 && tactics.blocks(stack, start) > start;
        return goesOn && board.threat(stack[start], side) >= Threat.FOUR ? tryFour(stack[start], fours, start) : 0;
    }
}
