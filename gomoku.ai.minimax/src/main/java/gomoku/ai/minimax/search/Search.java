package gomoku.ai.minimax.search;

import static gomoku.ai.minimax.search.Selectivity.PLY;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Defences;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Tactics;
import gomoku.ai.minimax.board.ThreatCounts;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.solver.ThreatSolver;
import gomoku.ai.minimax.time.NodeCounter;

/**
 * One thread's principal-variation search below the root.
 *
 * <p>Moves are left out only once one is known that does not lose, and no shortcut ever returns a win or a loss, so a
 * proved score is a real one. When the node counter stops the search, what it returns means nothing and is not stored.
 */
final class Search {
    static final int MAX_PLY = 120;

    private final PatternBoard board;
    private final Evaluator evaluator;
    private final NodeCounter counter;
    private final ThreatSolver solver;
    private final Tactics tactics;
    private final Quiescence quiescence;
    private final Selectivity selectivity;
    private final HistoryTable history;
    private final CorrectionHistory corrections;
    private final BusyTable busy;
    private final MovePicker[] pickers = new MovePicker[MAX_PLY];
    private final int[] blocks = new int[MAX_PLY * Tactics.MOST_BLOCKS];
    private final int[] staticEvals = new int[MAX_PLY];
    private final PvTable pvTable = new PvTable();
    private TranspositionTable table = new TranspositionTable(0);
    private int foursAtLeaves;
    private boolean solving;

    Search(
            PatternBoard board,
            Evaluator evaluator,
            NodeCounter counter,
            ThreatSolver solver,
            Selectivity selectivity,
            Team team) {
        this.selectivity = selectivity;
        history = new HistoryTable(selectivity);
        corrections = team.corrections;
        busy = team.busy;
        this.solver = solver;
        this.board = board;
        this.evaluator = evaluator;
        this.counter = counter;
        tactics = new Tactics(board);
        quiescence = new Quiescence(board, counter);
        var defences = new Defences(board);
        for (int ply = 0; ply < MAX_PLY; ply++) {
            pickers[ply] = new MovePicker(board, evaluator, defences, history);
        }
    }

    void start(TranspositionTable table, SearchRequest request) {
        solving = request.solving;
        this.table = table;
        foursAtLeaves = Math.min(request.foursAtLeaves, Quiescence.MOST_FOURS);
        history.startSearch();
    }

    PvTable pvTable() {
        return pvTable;
    }

    /**
     * Scores a move for the side that makes it: first cheaply, to see whether it beats alpha at all, and in full only
     * if it does. The first move of a position is expected to, and is searched in full at once.
     */
    int tryMove(int move, int alpha, int beta, int depth, int reduction, int ply, boolean first, boolean cutNode) {
        boolean pvNode = beta - alpha > 1;
        boolean reduced = reduction > 0 && depth > 0;
        // At the horizon, a move that is known to fall short need not even be made.
        int known = depth <= (reduced ? reduction : 0) ? knownAfter(move) : Evaluator.UNKNOWN;
        if (known >= -alpha) {
            counter.count();
            pvTable.clear(ply + 1);
            return -known;
        }
        board.play(move);
        int score = reduced ? -search(-alpha - 1, -alpha, depth - reduction, ply + 1, true) : alpha;
        if (reduced ? score > alpha && !Score.isWin(score) : !(first && pvNode)) {
            score = -search(
                    -alpha - 1, -alpha, depth + selectivity.reSearchExtension(score - alpha), ply + 1, !cutNode);
        }
        if (pvNode && (first || score > alpha)) {
            score = -search(-beta, -alpha, depth, ply + 1, false);
        }
        board.undo();
        return score;
    }

    private int search(int alpha, int beta, int depth, int ply, boolean cutNode) {
        counter.count();
        pvTable.clear(ply);

        // Step 1. The patterns alone may settle it.
        int evident = tactics.evidentWin();
        if (evident > 0) {
            return Score.winIn(ply + evident);
        }
        if (board.isFull() || ply >= MAX_PLY || counter.isStopped()) {
            return Score.DRAW;
        }

        // Step 2. A four leaves no choice, so its block costs no depth.
        if ((board.threatCounts(board.toMove() ^ 1) & ThreatCounts.FIVE) != 0) {
            return block(alpha, beta, depth, ply, cutNode);
        }

        // Step 3. Quiescence: at the horizon only fours are followed.
        if (depth <= 0) {
            int staticEval = evaluate();
            return staticEval >= beta ? staticEval : quiesce(staticEval, ply);
        }

        // Step 4. Mate distance pruning: no result from here can beat a quicker one that is already known.
        if (Score.winIn(ply + 3) <= alpha) {
            return alpha;
        }
        if (Score.lossIn(ply + 4) >= beta) {
            return beta;
        }

        // Step 5. The transposition table may have the answer, or at least a better guess than the evaluation.
        boolean pvNode = beta - alpha > 1;
        long entry = table.probe(board.key());
        int hashScore = Score.advanced(TranspositionTable.score(entry), -ply);
        if (!pvNode
                && bounds(entry, hashScore >= beta)
                && (selectivity.isDeepEnough(TranspositionTable.depth(entry), depth) || isFinal(hashScore, beta))) {
            return hashScore;
        }
        int staticEval = evaluate();
        if (!Score.isProved(hashScore) && bounds(entry, hashScore > staticEval)) {
            staticEval = hashScore;
        }

        staticEvals[ply] = staticEval;
        if (!pvNode && !Score.isProved(beta)) {
            // Step 6. Futility: so far ahead that the remaining depth will not change it.
            boolean improving = ply >= 2 && staticEval > staticEvals[ply - 2];
            boolean defending = Features.pressure(board) == 1;
            if (staticEval - selectivity.futilityMargin(depth, defending, improving, evaluator.downside()) >= beta) {
                return selectivity.futileScore(staticEval, beta);
            }
            // Step 7. Razoring: so far behind that only a win by fours would help.
            if (staticEval + selectivity.razorMargin(depth, evaluator.upside()) <= alpha) {
                return quiesce(staticEval, ply);
            }
        }

        // Step 8. Along the best line the solver has a try, since it sees far deeper along threats.
        long budget = pvNode && solving ? selectivity.solverNodes(depth, staticEval) : 0;
        int plies = budget > 0 ? solver.winWithin(budget) : 0;
        if (plies > 0) {
            table.store(board.key(), Cells.NONE, Score.winIn(plies), depth, TranspositionTable.LOWER);
            return Score.winIn(ply + plies);
        }

        // Step 9. With no move to go on, look for a win by fours first, and failing that spend a little less here.
        if (TranspositionTable.move(entry) == Cells.NONE) {
            int score = pvNode || entry != TranspositionTable.MISS ? staticEval : quiesce(staticEval, ply);
            if (Score.isWin(score) && score >= beta) {
                return score;
            }
            return searchMoves(alpha, beta, depth - selectivity.iterativeReduction(depth), ply, cutNode, Cells.NONE, 0);
        }

        // Step 10. Singular extension: a move that is much better than all others deserves a deeper look.
        int extension = selectivity.hashExtension(isSingular(entry, hashScore, depth, ply, cutNode));
        int left = pvNode ? depth - selectivity.shallowHashReduction(depth, TranspositionTable.depth(entry)) : depth;
        return searchMoves(alpha, beta, left, ply, cutNode, TranspositionTable.move(entry), extension);
    }

    /** Step 11. Searches the moves in order of policy score, the later ones less deeply, and remembers the result. */
    private int searchMoves(int alpha, int beta, int depth, int ply, boolean cutNode, int hashMove, int extension) {
        boolean pvNode = beta - alpha > 1;
        boolean defending = Features.pressure(board) == 1;
        MovePicker picker = pickers[ply];
        picker.start(hashMove, defending);
        int best = -Score.INFINITE;
        int bestMove = Cells.NONE;
        int deficit = alpha - staticEvals[ply];
        int nodeReduction = selectivity.nodeReduction(pvNode, cutNode) + selectivity.deficitReduction(deficit);
        int deficitGap = pvNode ? 0 : selectivity.deficitGap(deficit);
        int quietCost = selectivity.quietCost(evaluator.downside(), evaluator.upside());
        int relief = 0;
        for (int move = picker.next(); move != Cells.NONE; move = picker.next()) {
            int tried = picker.rank();
            relief = Score.isLoss(best) ? selectivity.refutedRelief(picker.policyGap()) : relief;
            int policyGap = picker.policyGap() - relief;
            if (!Score.isLoss(best) && selectivity.isPruned(depth, tried, policyGap + deficitGap)) {
                picker.pruneRest();
                continue;
            }
            boolean claiming = busy.covers(depth) && picker.canDefer();
            if (claiming && !busy.claim(board.keyAfter(move))) {
                picker.defer();
                continue;
            }
            int threat = board.threat(move, board.toMove());
            int rest = depth
                    - selectivity.cost(threat, defending)
                    - quietCost
                    + (move == hashMove ? extension : 0)
                    - (best > alpha ? selectivity.raisedAlphaReduction() : 0);
            int reduction = tried == 0
                    ? 0
                    : selectivity.reduction(depth, tried, policyGap)
                            + nodeReduction
                            + selectivity.moveReduction(threat, defending);
            int score = tryMove(move, Math.max(alpha, best), beta, rest, reduction, ply, tried == 0, cutNode);
            if (claiming) {
                busy.release(board.keyAfter(move));
            }
            if (counter.isStopped()) {
                return Score.DRAW;
            }
            if (score > best && score > alpha) {
                bestMove = move;
                pvTable.extend(ply, move);
            }
            best = Math.max(best, score);
            if (best >= beta) {
                picker.noteCutoff(depth);
                break;
            }
        }
        if (best == -Score.INFINITE) {
            return picker.isRestricted() ? Score.lossIn(ply + (defending ? 4 : 6)) : Score.DRAW;
        }
        int bound = best >= beta
                ? TranspositionTable.LOWER
                : best > alpha ? TranspositionTable.EXACT : TranspositionTable.UPPER;
        corrections.learn(board, evaluator.score(), best, bound, defending ? depth / 2 : depth);
        table.store(board.key(), bestMove, Score.advanced(best, ply), depth, bound);
        return best;
    }

    private int block(int alpha, int beta, int depth, int ply, boolean cutNode) {
        staticEvals[ply] = ply < 2 ? 0 : staticEvals[ply - 2];
        int start = ply * Tactics.MOST_BLOCKS;
        int end = tactics.blocks(blocks, start);
        int best = Score.lossIn(ply + 2);
        for (int i = start; i < end && (i == start || best < beta); i++) {
            int floor = i == start ? alpha : Math.max(alpha, best);
            int score = tryMove(blocks[i], floor, beta, depth, 0, ply, true, cutNode);
            if (score > best) {
                best = score;
                pvTable.extend(ply, blocks[i]);
            }
        }
        return best;
    }

    private int evaluate() {
        return evaluator.score() + corrections.correction(board);
    }

    /** What {@link #evaluate} would give after a move, if the evaluator remembers that position. */
    private int knownAfter(int move) {
        int known = evaluator.knownScore(board.keyAfter(move));
        return known == Evaluator.UNKNOWN ? known : known + corrections.correctionAfter(board, move);
    }

    private int quiesce(int staticEval, int ply) {
        int plies = quiescence.winIn(foursAtLeaves);
        return plies > 0 ? Score.winIn(ply + plies) : staticEval;
    }

    /** Whether a shallower search finds every other move well short of the hash move. */
    private boolean isSingular(long entry, int hashScore, int depth, int ply, boolean cutNode) {
        if (!selectivity.allowsSingularSearch(depth)
                || !bounds(entry, true)
                || TranspositionTable.depth(entry) < depth - 3 * PLY
                || Score.isProved(hashScore)) {
            return false;
        }
        int bar = hashScore - selectivity.singularMargin(depth);
        int half = depth / 2;
        MovePicker picker = pickers[ply];
        picker.start(TranspositionTable.move(entry), Features.pressure(board) == 1);
        picker.next();
        for (int tried = 1, move = picker.next(); move != Cells.NONE; move = picker.next(), tried++) {
            if (selectivity.isPruned(half, tried, picker.policyGap())) {
                break;
            }
            int reduction = selectivity.reduction(half, tried, picker.policyGap());
            if (tryMove(move, bar - 1, bar, half - PLY, reduction, ply, false, cutNode) >= bar) {
                return false;
            }
        }
        return true;
    }

    /** Whether the entry's score is a bound from below, or else from above. */
    private static boolean bounds(long entry, boolean fromBelow) {
        return (TranspositionTable.bound(entry) & (fromBelow ? TranspositionTable.LOWER : TranspositionTable.UPPER))
                != 0;
    }

    /** A proof holds at any depth. */
    private static boolean isFinal(int score, int beta) {
        return score >= beta ? Score.isWin(score) : Score.isLoss(score);
    }
}
