package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluator;

/**
 * Hands out one position's lawful moves, in order of policy score. The hash table's move often settles the matter, so the
 * others are not even listed until it has been tried; and few are ever wanted, so they are never sorted. A move
 * that another thread is searching can be deferred, and then comes once more at the end.
 */
final class MovePicker {
    private final PatternBoard board;
    private final Evaluator evaluator;
    private final Defences defences;
    private final HistoryTable history;
    private final int[] moves;
    private final int[] ratings;
    private final int[] handedOut;
    private final int[] policyGaps;
    private final int[] deferredRanks;

    private int hashMove;
    private boolean defending;
    private boolean listed;
    private boolean restricted;
    private int left;
    private int handed;
    private int deferred;
    private int resumed;
    private int rank;
    private int bestRating;

    MovePicker(PatternBoard board, Evaluator evaluator, Defences defences, HistoryTable history) {
        this.board = board;
        this.evaluator = evaluator;
        this.defences = defences;
        this.history = history;
        moves = new int[board.size() * board.size()];
        ratings = new int[moves.length];
        handedOut = new int[moves.length];
        policyGaps = new int[moves.length];
        deferredRanks = new int[moves.length];
    }

    void start(int hashMove, boolean defending) {
        this.hashMove = hashMove;
        this.defending = defending;
        listed = false;
        handed = 0;
        deferred = 0;
        resumed = 0;
    }

    /** The next move, or {@link Cells#NONE} when there are no more. */
    int next() {
        if (!listed) {
            if (handed == 0 && hashMove != Cells.NONE && board.isEmpty(hashMove) && isLawful(hashMove)) {
                policyGaps[0] = 0;
                return handOut(hashMove);
            }
            list();
        }
        while (left > 0) {
            int move = takeBest();
            if (move != hashMove && isLawful(move)) {
                return handOut(move);
            }
        }
        if (resumed == deferred) {
            return Cells.NONE;
        }
        rank = deferredRanks[resumed++];
        return handedOut[rank];
    }

    /** How many moves came before the last one, when it was first handed out. */
    int rank() {
        return rank;
    }

    /** How far the policy score of the last move lies below the best. */
    int policyGap() {
        return policyGaps[rank];
    }

    /** Whether the last move may wait. The first sets the bound for the others, and none waits twice. */
    boolean canDefer() {
        return rank > 0 && resumed == 0;
    }

    void defer() {
        deferredRanks[deferred++] = rank;
    }

    /** Leaves out the moves that have not come yet. The deferred ones still do. */
    void pruneRest() {
        left = 0;
    }

    /** Whether all moves that were not handed out are known to lose. Asked after the last. */
    boolean isRestricted() {
        return restricted;
    }

    /** Tells the history that the last move refuted the opponent's, and that those before it did not. */
    void noteCutoff(int depth) {
        history.reward(board, defending, handedOut[rank], depth);
        for (int i = 0; i < rank; i++) {
            history.penalise(board, defending, handedOut[i], depth);
        }
    }

    private int handOut(int move) {
        rank = handed++;
        handedOut[rank] = move;
        return move;
    }

    private void list() {
        listed = true;
        left = defences.list(moves);
        restricted = left != Defences.UNRESTRICTED;
        if (!restricted) {
            left = board.nearby(moves);
        }
        evaluator.rate(moves, left, ratings);
        history.adjust(board, defending, moves, left, ratings);
        // With its index in the low bits, the best rating is found by a loop without branches.
        for (int i = 0; i < left; i++) {
            ratings[i] = ratings[i] * Cells.LIMIT + i;
        }
        bestRating = Integer.MIN_VALUE;
    }

    private int takeBest() {
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < left; i++) {
            best = Math.max(best, ratings[i]);
        }
        int index = best & (Cells.LIMIT - 1);
        int move = moves[index];
        left--;
        moves[index] = moves[left];
        ratings[index] = ratings[left] - left + index;
        int rating = best >> 10;
        bestRating = Math.max(bestRating, rating);
        policyGaps[handed] = bestRating - rating;
        return move;
    }

    private boolean isLawful(int move) {
        return !board.isFoul(move, board.toMove());
    }
}
