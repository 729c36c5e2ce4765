package gomoku.ai.minimax.search;

import static gomoku.ai.minimax.search.Selectivity.PLY;

import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.search.Team.Iteration;
import gomoku.ai.minimax.solver.ThreatSolver;
import gomoku.ai.minimax.time.NodeCounter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** One thread's board and search, and its choice among the moves at the root, one depth at a time. */
final class Worker {
    private static final int FIRST_ASPIRATION_DEPTH = 4;
    private static final int WIDEST_WINDOW = 4 * Evaluation.UNIT;

    private final PatternBoard board;
    private final Evaluator evaluator;
    private final Selectivity selectivity;
    private final Team team;
    private final double winRateScale;
    private final NodeCounter counter = new NodeCounter();
    private final ThreatSolver solver;
    private final Search search;
    private List<RootMove> moves = List.of();
    private List<Integer> among = List.of();
    private int lines;
    private int targetDepth;
    private @Nullable Iteration overtaking;
    private boolean solving;
    private Optional<PvLine> solved = Optional.empty();

    Worker(
            int size,
            Evaluation evaluation,
            Evaluator.Factory evaluators,
            Selectivity selectivity,
            Team team,
            long solverMemory) {
        this.team = team;
        this.selectivity = selectivity;
        board = evaluators.newBoard(size);
        evaluator = team.evaluators.apply(board);
        winRateScale = evaluators.winRateScale();
        solver = new ThreatSolver(board, evaluation, counter, solverMemory);
        search = new Search(board, evaluator, counter, solver, selectivity, team);
    }

    void start(int[] history, SearchRequest request, TranspositionTable table, LongPredicate enough) {
        board.load(history);
        moves = RootMove.list(board, evaluator, selectivity, request);
        lines = Math.min(request.lines, moves.size());
        counter.start(nodes -> isOvertaken() || enough.test(nodes));
        search.start(table, request);
        solving = request.solving && (request.among.isEmpty() || (request.solvingAmong && request.among.size() > 1));
        among = request.among;
        solved = Optional.empty();
    }

    /**
     * Searches every wanted line to the given depth, or takes over the result of a thread that gets at least as far first.
     * Returns the depth that is then finished, or 0 if the search was stopped.
     */
    int deepen(int depth) {
        targetDepth = depth;
        overtaking = null;
        counter.resume();
        iterate(depth);
        if (overtaking == null) {
            return counter.isStopped() ? 0 : depth;
        }
        moves = RootMove.copies(overtaking.moves());
        return overtaking.depth();
    }

    private boolean isOvertaken() {
        Iteration deepest = team.deepest();
        if (deepest.depth() >= targetDepth && agreesWithProofs(deepest.moves().get(0))) {
            overtaking = deepest;
        }
        return overtaking != null;
    }

    /** A deeper search may still have missed a win or a refutation that this thread has found. */
    private boolean agreesWithProofs(RootMove choice) {
        return (Score.isWin(choice.score) || !Score.isWin(moves.get(0).score))
                && (choice.lost || !hasRefuted(choice.cell));
    }

    private void iterate(int depth) {
        if (solving && solved.isEmpty() && solver.winWithin(selectivity.rootSolverNodes(counter.nodes())) > 0) {
            List<Integer> line = solver.byThreats().line();
            // The solver would only find the same win again, if it starts with a move that is not wanted.
            solving = line.isEmpty() || among.isEmpty() || among.contains(line.get(0));
            solved = line.isEmpty() || !solving ? solved : Optional.of(line(line, Score.winIn(line.size()), depth, 0));
        }
        for (int rank = 0; rank < lines && !counter.isStopped(); rank++) {
            aspirationSearch(rank, depth);
        }
        if (!counter.isStopped()) {
            moves.subList(0, lines).sort(Comparator.comparingInt(move -> -move.score));
            team.finish(depth, moves);
        }
    }

    boolean hasChoice() {
        return moves.size() > 1;
    }

    boolean hasRefuted(int cell) {
        return moves.stream().anyMatch(move -> move.cell == cell && move.lost);
    }

    long nodes() {
        return counter.nodes();
    }

    /** The best lines so far. A favourite that has just been found to lose gives way to any move that has not. */
    List<PvLine> best(long nodes) {
        var best = new ArrayList<PvLine>();
        for (RootMove move : moves) {
            if (!move.lost && best.size() < lines) {
                best.add(line(move.line, move.depth > 0 ? move.score : estimate(best), move.depth, nodes));
            }
        }
        for (RootMove move : moves) {
            if (move.lost && best.size() < lines) {
                best.add(line(move.line, move.score, move.depth, nodes));
            }
        }
        solved.filter(win -> win.score() >= best.get(0).score()).ifPresent(win -> {
            best.removeIf(line -> line.move() == win.move());
            best.add(0, line(win.cells(), win.score(), win.depth(), nodes));
        });
        return best.subList(0, lines);
    }

    /** A move that the search has not reached is worth what the position is, but no more than those ranked above it. */
    private int estimate(List<PvLine> above) {
        return above.stream().mapToInt(PvLine::score).reduce(evaluator.score(), Math::min);
    }

    private PvLine line(List<Integer> cells, int score, int depth, long nodes) {
        return new PvLine(cells, score, Score.winRate(score, winRateScale), depth, nodes);
    }

    /** Searches in a narrow window around the last score, which is cheaper, and widens it after each failure. */
    private void aspirationSearch(int rank, int depth) {
        RootMove favourite = moves.get(rank);
        int score = favourite.withBonus(favourite.score);
        int width = depth < FIRST_ASPIRATION_DEPTH ? WIDEST_WINDOW : selectivity.aspirationWindow();
        int alpha = below(score, width);
        int beta = above(score, width);
        while (true) {
            score = choose(rank, alpha, beta, depth);
            if (counter.isStopped() || (score > alpha && score < beta)) {
                return;
            }
            width *= 2;
            if (score <= alpha) {
                alpha = below(score, width);
            } else {
                beta = above(score, width);
            }
        }
    }

    private static int below(int score, int width) {
        return width >= WIDEST_WINDOW || Score.isProved(score) ? -Score.INFINITE : score - width;
    }

    private static int above(int score, int width) {
        return width >= WIDEST_WINDOW || Score.isProved(score) ? Score.INFINITE : score + width;
    }

    /** Brings the best of the moves from the given rank on to that rank, and returns its score. */
    private int choose(int rank, int alpha, int beta, int depth) {
        int best = -Score.INFINITE;
        for (int i = rank; i < moves.size() && best < beta; i++) {
            RootMove move = moves.get(i);
            int floor = Math.max(alpha, best);
            if (move.lost && !Score.isLoss(floor)) {
                best = Math.max(best, move.score);
                continue;
            }
            int score = score(move, floor, beta, depth * PLY, i - rank);
            if (counter.isStopped()) {
                break;
            }
            move.lost = Score.isLoss(score) && score < beta;
            if (score > floor || move.lost) {
                move.score = move.withoutBonus(score);
                move.depth = depth;
            }
            if (score > floor) {
                // A score beyond the window comes without a line, so the last one stays.
                move.line = score < beta ? search.pvTable().startingWith(move.cell) : move.line;
                moves.add(rank, moves.remove(i));
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private int score(RootMove move, int alpha, int beta, int depth, int tried) {
        if (board.threat(move.cell, board.toMove()) == Threat.FIVE) {
            search.pvTable().clear(1);
            return Score.winIn(1);
        }
        int reduction = tried == 0 ? 0 : selectivity.rootReduction(depth, tried, move.policyGap);
        return move.withBonus(search.tryMove(
                move.cell,
                move.withoutBonus(alpha),
                move.withoutBonus(beta),
                depth - PLY,
                reduction,
                0,
                tried == 0,
                false));
    }
}
