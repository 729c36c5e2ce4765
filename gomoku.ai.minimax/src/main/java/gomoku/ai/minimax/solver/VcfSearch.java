package gomoku.ai.minimax.solver;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.time.NodeCounter;
import java.util.Arrays;

/**
 * Searches, depth first, for a win by continuous fours. A block that makes a four must itself be stopped by a four, a
 * four that is a foul is not played, and a four whose block is a foul wins.
 */
final class VcfSearch {
    /** More fours than any board has room for. */
    static final int UNLIMITED = 511;

    private static final int FAILURES = 1 << 15;
    private static final long CONNECTED_KEY = 0x5bd1e9955bd1e995L;

    private final PatternBoard board;
    private final Tactics tactics;
    private final NodeCounter counter;
    private final int room;
    private final int[] line;

    /** Positions known not to win: a hash key, with the number of fours that were allowed in its low bits. */
    private final long[] failures = new long[FAILURES];

    private int[] stack;
    private boolean connected;

    VcfSearch(PatternBoard board, NodeCounter counter) {
        this.board = board;
        this.counter = counter;
        tactics = new Tactics(board);
        room = board.size() * board.size() + Tactics.MOST_BLOCKS;
        line = new int[room];
        stack = new int[4 * room];
    }

    /** The plies of a win with at most so many fours; 0 if there is none, or if the node counter stopped the search. */
    int winIn(int fours) {
        connected = false;
        return attack(fours, 0, 0);
    }

    /** Like {@link #winIn}, but tries only fours in line with an earlier one. That is far cheaper, and misses few. */
    int connectedWinIn(int fours) {
        connected = true;
        return attack(fours, 0, 0);
    }

    /** A move of the last win that was found, up to the four that cannot be stopped. */
    int move(int ply) {
        return line[ply];
    }

    /** Whether that win, of so many plies, still works move for move in the position now on the board. */
    boolean stillWins(int plies) {
        int before = board.ply();
        boolean wins = false;
        for (int ply = 0; ply < plies - 2 && board.isEmpty(line[ply]); ply += 2) {
            if (board.isFoul(line[ply], board.toMove())) {
                break;
            }
            board.play(line[ply]);
            if (hasFive(board.toMove()) || !hasFive(board.toMove() ^ 1)) {
                break;
            }
            int blocks = tactics.blocks(stack, 0);
            if (blocks != 1) {
                wins = blocks == 0;
                break;
            }
            board.play(stack[0]);
        }
        board.rewind(before);
        return wins;
    }

    private int attack(int fours, int ply, int start) {
        int side = board.toMove();
        if (hasFive(side)) {
            return ply + 1;
        }
        if (fours == 0 || (board.threatCounts(side) & ThreatCounts.ANY_FOUR) == 0) {
            return 0;
        }
        if (start + 2 * room > stack.length) {
            stack = Arrays.copyOf(stack, 2 * stack.length);
        }
        if (hasFive(side ^ 1)) {
            return counterFour(fours, ply, start);
        }
        int winning = (board.threatCounts(side) & ThreatCounts.WINNING) == 0 ? Cells.NONE : tactics.winningPoint(side);
        if (winning != Cells.NONE) {
            line[ply] = winning;
            return ply + 3;
        }
        // At the first move every four is tried, so what a connected search found later in a line does not hold there.
        long key = board.key() ^ (connected && ply > 0 ? CONNECTED_KEY : 0) ^ (connected ? CONNECTED_KEY << 1 : 0);
        int slot = (int) (key >>> 40) & (FAILURES - 1);
        if ((failures[slot] | UNLIMITED) == (key | UNLIMITED) && (failures[slot] & UNLIMITED) >= fours) {
            return 0;
        }
        int plies = anyFour(fours, ply, start);
        if (plies == 0 && !counter.isStopped()) {
            failures[slot] = (key & ~UNLIMITED) | fours;
        }
        return plies;
    }

    private int counterFour(int fours, int ply, int start) {
        int end = tactics.blocks(stack, start);
        int plies = 0;
        for (int i = start; i < end && plies == 0; i++) {
            plies = board.threat(stack[i], board.toMove()) >= Threat.FOUR ? tryFour(stack[i], fours, ply, end) : 0;
        }
        return plies;
    }

    private int anyFour(int fours, int ply, int start) {
        int side = board.toMove();
        boolean blockMayBeFoul = board.hasFouls(side ^ 1);
        if (fours == 1 && !blockMayBeFoul) {
            return 0;
        }
        int end = board.fours(side, stack, start);
        int weakest = connected && !blockMayBeFoul ? Threat.FOUR_PLUS : Threat.FOUR;
        for (int threat = Threat.FOUR_THREE; threat >= weakest; threat--) {
            for (int i = start; i < end && !counter.isStopped(); i++) {
                int cell = stack[i];
                if (board.threat(cell, side) == threat && isWanted(cell, ply) && !board.isFoul(cell, side)) {
                    int plies = tryFour(cell, fours, ply, end);
                    if (plies > 0) {
                        return plies;
                    }
                }
            }
        }
        return 0;
    }

    private boolean isWanted(int cell, int ply) {
        if (!connected || ply == 0) {
            return true;
        }
        for (int earlier = 2; earlier <= ply; earlier += 2) {
            if (Cells.aligned(cell, board.recent(earlier), 4)) {
                return true;
            }
        }
        return false;
    }

    /** Every block must lose. Where there are several, the line that is kept is the last one's. */
    private int tryFour(int cell, int fours, int ply, int start) {
        counter.count();
        board.play(cell);
        line[ply] = cell;
        int end = tactics.blocks(stack, start);
        int plies = ply + 3;
        for (int i = start; i < end && plies > 0; i++) {
            line[ply + 1] = stack[i];
            board.play(stack[i]);
            plies = attack(fours == UNLIMITED ? fours : fours - 1, ply + 2, end);
            board.undo();
        }
        board.undo();
        return plies;
    }

    private boolean hasFive(int side) {
        return (board.threatCounts(side) & ThreatCounts.FIVE) != 0;
    }
}
