package gomoku.ai.minimax.search;

import static gomoku.ai.minimax.search.Selectivity.PLY;

import gomoku.ai.minimax.board.Board;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.Tally;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Judge;
import gomoku.ai.minimax.solver.Solver;
import gomoku.ai.minimax.time.Meter;

/**
 * One thread's principal-variation search below the root.
 *
 * <p>Moves are left out only once one is known that does not lose, and no shortcut ever returns a win or a loss, so a
 * proved score is a real one. When the meter stops the search, what it returns means nothing and is not stored.
 */
final class Search {
    static final int MAX_PLY = 120;

    private final Board board;
    private final Judge judge;
    private final Meter meter;
    private final Solver solver;
    private final Tactics tactics;
    private final LeafFours leafFours;
    private final History history = new History();
    private final MovePicker[] pickers = new MovePicker[MAX_PLY];
    private final int[] blocks = new int[MAX_PLY * Tactics.MOST_BLOCKS];
    private final int[] standings = new int[MAX_PLY];
    private final Variations variations = new Variations();
    private HashTable table = new HashTable(0);
    private int foursAtLeaves;
    private boolean solving;

    Search(Board board, Judge judge, Meter meter, Solver solver) {
        this.solver = solver;
        this.board = board;
        this.judge = judge;
        this.meter = meter;
        tactics = new Tactics(board);
        leafFours = new LeafFours(board, meter);
        var defences = new Defences(board);
        for (int ply = 0; ply < MAX_PLY; ply++) {
            pickers[ply] = new MovePicker(board, judge, defences, history);
        }
    }

    void start(HashTable table, Request request) {
        solving = request.solving;
        this.table = table;
        foursAtLeaves = Math.min(request.foursAtLeaves, LeafFours.MOST_FOURS);
        history.startSearch();
    }

    Variations variations() {
        return variations;
    }

    /**
     * Scores a move for the side that makes it: first cheaply, to see whether it beats alpha at all, and in full only
     * if it does. The first move of a position is expected to, and is searched in full at once.
     */
    int tryMove(int move, int alpha, int beta, int depth, int reduction, int ply, boolean first, boolean expectCut) {
        boolean principal = beta - alpha > 1;
        board.play(move);
        boolean reduced = reduction > 0 && depth > 0;
        int score = reduced ? -search(-alpha - 1, -alpha, depth - reduction, ply + 1, true) : alpha;
        if (reduced ? score > alpha && !Score.isWin(score) : !(first && principal)) {
            score = -search(-alpha - 1, -alpha, depth, ply + 1, !expectCut);
        }
        if (principal && (first || score > alpha)) {
            score = -search(-beta, -alpha, depth, ply + 1, false);
        }
        board.undo();
        return score;
    }

    private int search(int alpha, int beta, int depth, int ply, boolean expectCut) {
        meter.count();
        variations.clear(ply);

        // Step 1. The patterns alone may settle it.
        int evident = tactics.evidentWin();
        if (evident > 0) {
            return Score.winIn(ply + evident);
        }
        if (board.isFull() || ply >= MAX_PLY || meter.isStopped()) {
            return Score.DRAW;
        }

        // Step 2. A four leaves no choice, so its block costs no depth.
        if ((board.tally(board.toMove() ^ 1) & Tally.FIVE) != 0) {
            return block(alpha, beta, depth, ply, expectCut);
        }

        // Step 3. At the horizon only fours are followed.
        if (depth <= 0) {
            int standing = judge.score();
            return standing >= beta ? standing : afterFours(standing, ply);
        }

        // Step 4. No result from here can beat a quicker one that is already known.
        if (Score.winIn(ply + 3) <= alpha) {
            return alpha;
        }
        if (Score.lossIn(ply + 4) >= beta) {
            return beta;
        }

        // Step 5. An earlier search may have the answer, or at least a better guess than the evaluation.
        boolean principal = beta - alpha > 1;
        long entry = table.probe(board.key());
        int remembered = Score.advanced(HashTable.score(entry), -ply);
        if (!principal
                && bounds(entry, remembered >= beta)
                && (HashTable.depth(entry) >= depth || isFinal(remembered, beta))) {
            return remembered;
        }
        int standing = judge.score();
        if (!Score.isProved(remembered) && bounds(entry, remembered > standing)) {
            standing = remembered;
        }

        standings[ply] = standing;
        if (!principal && !Score.isProved(beta)) {
            // Step 6. Futility: so far ahead that the remaining depth will not change it.
            boolean improving = ply >= 2 && standing > standings[ply - 2];
            if (standing - Selectivity.futilityMargin(depth, Features.pressure(board) == 1, improving) >= beta) {
                return standing;
            }
            // Step 7. Razoring: so far behind that only a win by fours would help.
            if (standing + Selectivity.razorMargin(depth) <= alpha) {
                return afterFours(standing, ply);
            }
        }

        // Step 8. Along the best line the solver has a try, since it sees far deeper along threats.
        long ration = principal && solving ? Selectivity.solverNodes(depth, standing) : 0;
        int plies = ration > 0 ? solver.winWithin(ration) : 0;
        if (plies > 0) {
            table.store(board.key(), Cells.NONE, Score.winIn(plies), depth, HashTable.LOWER);
            return Score.winIn(ply + plies);
        }

        // Step 9. With no move to go on, look for a win by fours first, and failing that spend a little less here.
        if (HashTable.move(entry) == Cells.NONE) {
            int score = principal || entry != HashTable.MISS ? standing : afterFours(standing, ply);
            if (Score.isWin(score) && score >= beta) {
                return score;
            }
            return searchMoves(
                    alpha, beta, depth - Selectivity.unguidedReduction(depth), ply, expectCut, Cells.NONE, 0);
        }

        // Step 10. A move that is much better than all others deserves a deeper look.
        int extension = isSingular(entry, remembered, depth, ply, expectCut) ? Selectivity.singularExtension() : 0;
        return searchMoves(alpha, beta, depth, ply, expectCut, HashTable.move(entry), extension);
    }

    /** Step 11. Searches the moves in order of promise, the later ones less deeply, and remembers the result. */
    private int searchMoves(int alpha, int beta, int depth, int ply, boolean expectCut, int hashMove, int extension) {
        boolean principal = beta - alpha > 1;
        boolean defending = Features.pressure(board) == 1;
        MovePicker picker = pickers[ply];
        picker.start(hashMove, defending);
        int best = -Score.INFINITE;
        int bestMove = Cells.NONE;
        int nodeReduction = Selectivity.nodeReduction(principal, expectCut);
        int tried = 0;
        for (int move = picker.next(); move != Cells.NONE; move = picker.next(), tried++) {
            int threat = board.threat(move, board.toMove());
            if (!Score.isLoss(best) && Selectivity.isHopeless(depth, tried, picker.shortfall())) {
                break;
            }
            int rest = depth - Selectivity.cost(threat, defending) + (move == hashMove ? extension : 0);
            int reduction = tried == 0
                    ? 0
                    : Selectivity.reduction(depth, tried, picker.shortfall())
                            + nodeReduction
                            + Selectivity.moveReduction(threat, defending);
            int score = tryMove(move, Math.max(alpha, best), beta, rest, reduction, ply, tried == 0, expectCut);
            if (meter.isStopped()) {
                return Score.DRAW;
            }
            if (score > best && score > alpha) {
                bestMove = move;
                variations.extend(ply, move);
            }
            best = Math.max(best, score);
            if (best >= beta) {
                picker.noteRefutation(depth);
                break;
            }
        }
        if (best == -Score.INFINITE) {
            return picker.isRestricted() ? Score.lossIn(ply + (defending ? 4 : 6)) : Score.DRAW;
        }
        int bound = best >= beta ? HashTable.LOWER : best > alpha ? HashTable.EXACT : HashTable.UPPER;
        table.store(board.key(), bestMove, Score.advanced(best, ply), depth, bound);
        return best;
    }

    private int block(int alpha, int beta, int depth, int ply, boolean expectCut) {
        standings[ply] = ply < 2 ? 0 : standings[ply - 2];
        int start = ply * Tactics.MOST_BLOCKS;
        int end = tactics.blocks(blocks, start);
        int best = Score.lossIn(ply + 2);
        for (int i = start; i < end && (i == start || best < beta); i++) {
            int floor = i == start ? alpha : Math.max(alpha, best);
            int score = tryMove(blocks[i], floor, beta, depth, 0, ply, true, expectCut);
            if (score > best) {
                best = score;
                variations.extend(ply, blocks[i]);
            }
        }
        return best;
    }

    private int afterFours(int standing, int ply) {
        int plies = leafFours.winIn(foursAtLeaves);
        return plies > 0 ? Score.winIn(ply + plies) : standing;
    }

    /** Whether a shallower search finds every other move well short of the remembered one. */
    private boolean isSingular(long entry, int remembered, int depth, int ply, boolean expectCut) {
        if (!Selectivity.isDeepEnoughToSingleOut(depth)
                || !bounds(entry, true)
                || HashTable.depth(entry) < depth - 3 * PLY
                || Score.isProved(remembered)) {
            return false;
        }
        int bar = remembered - Selectivity.singularMargin(depth);
        int half = depth / 2;
        MovePicker picker = pickers[ply];
        picker.start(HashTable.move(entry), Features.pressure(board) == 1);
        picker.next();
        for (int tried = 1, move = picker.next(); move != Cells.NONE; move = picker.next(), tried++) {
            if (Selectivity.isHopeless(half, tried, picker.shortfall())) {
                break;
            }
            int reduction = Selectivity.reduction(half, tried, picker.shortfall());
            if (tryMove(move, bar - 1, bar, half - PLY, reduction, ply, false, expectCut) >= bar) {
                return false;
            }
        }
        return true;
    }

    /** Whether the entry's score is a bound from below, or else from above. */
    private static boolean bounds(long entry, boolean fromBelow) {
        return (HashTable.bound(entry) & (fromBelow ? HashTable.LOWER : HashTable.UPPER)) != 0;
    }

    /** A proof holds at any depth. */
    private static boolean isFinal(int score, int beta) {
        return score >= beta ? Score.isWin(score) : Score.isLoss(score);
    }
}
