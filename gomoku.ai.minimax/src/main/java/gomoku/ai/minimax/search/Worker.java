package gomoku.ai.minimax.search;

import static gomoku.ai.minimax.search.Selectivity.PLY;

import gomoku.ai.minimax.board.Board;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Judge;
import gomoku.ai.minimax.solver.Solver;
import gomoku.ai.minimax.time.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;

/** One thread's board and search, and its choice among the moves at the root, one depth at a time. */
final class Worker {
    private static final int FIRST_ASPIRING_DEPTH = 4;
    private static final int LEAST_SOLVER_NODES = 32;
    private static final int SOLVER_PERCENT = 2;
    private static final int WINDOW = 51;
    private static final int WIDEST_WINDOW = 4 * Evaluation.UNIT;

    /** Even the least promising first move is not treated as worse than this. */
    private static final int MOST_SHORTFALL = 6 * Evaluation.UNIT;

    private final Board board;
    private final Judge judge;
    private final double trust;
    private final Meter meter = new Meter();
    private final Solver solver;
    private final Search search;
    private List<RootMove> moves = List.of();
    private int lines;
    private boolean solving;
    private Optional<Line> solved = Optional.empty();

    Worker(int size, Evaluation evaluation, Judge.Source judges, long solverMemory) {
        board = judges.newBoard(size);
        judge = judges.judge(board);
        trust = judges.trust();
        solver = new Solver(board, evaluation, meter, solverMemory);
        search = new Search(board, judge, meter, solver);
    }

    void start(int[] history, Request request, HashTable table, LongPredicate enough) {
        board.load(history);
        moves = RootMove.list(board, judge, request);
        lines = Math.min(request.lines, moves.size());
        meter.start(enough);
        search.start(table, request);
        solving = request.solving && request.among.isEmpty();
        solved = Optional.empty();
    }

    /** Searches every wanted line to the given depth, and says whether it got to the end. */
    boolean deepen(int depth) {
        if (solving
                && solved.isEmpty()
                && solver.winWithin(LEAST_SOLVER_NODES + meter.nodes() * SOLVER_PERCENT / 100) > 0) {
            List<Integer> line = solver.byThreats().line();
            solved = line.isEmpty() ? solved : Optional.of(line(line, Score.winIn(line.size()), depth, 0));
        }
        for (int rank = 0; rank < lines && !meter.isStopped(); rank++) {
            aspire(rank, depth);
        }
        if (!meter.isStopped()) {
            moves.subList(0, lines).sort(Comparator.comparingInt(move -> -move.score));
        }
        return !meter.isStopped();
    }

    boolean hasChoice() {
        return moves.size() > 1;
    }

    long nodes() {
        return meter.nodes();
    }

    /** The best lines so far. A favourite that has just been found to lose gives way to any move that has not. */
    List<Line> best(long nodes) {
        var best = new ArrayList<Line>();
        for (RootMove move : moves) {
            if (!move.lost && best.size() < lines) {
                best.add(line(move.line, move.score, move.depth, nodes));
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

    private Line line(List<Integer> cells, int score, int depth, long nodes) {
        return new Line(cells, score, Score.winRate(score, trust), depth, nodes);
    }

    /** Expects a score near the last one, which makes the search cheaper, and widens the window when that is wrong. */
    private void aspire(int rank, int depth) {
        RootMove favourite = moves.get(rank);
        int score = favourite.liked(favourite.score);
        int width = depth < FIRST_ASPIRING_DEPTH ? WIDEST_WINDOW : WINDOW;
        int alpha = below(score, width);
        int beta = above(score, width);
        while (true) {
            score = choose(rank, alpha, beta, depth);
            if (meter.isStopped() || (score > alpha && score < beta)) {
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
            if (meter.isStopped()) {
                break;
            }
            move.lost = Score.isLoss(score) && score < beta;
            if (score > floor || move.lost) {
                move.score = move.plain(score);
                move.depth = depth;
            }
            if (score > floor) {
                // A score beyond the window comes without a line, so the last one stays.
                move.line = score < beta ? search.variations().startingWith(move.cell) : move.line;
                moves.add(rank, moves.remove(i));
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private int score(RootMove move, int alpha, int beta, int depth, int tried) {
        if (board.threat(move.cell, board.toMove()) == Threat.FIVE) {
            search.variations().clear(1);
            return Score.winIn(1);
        }
        int shortfall = Math.min(move.shortfall, MOST_SHORTFALL);
        int reduction = tried == 0
                ? 0
                : Selectivity.reduction(depth, tried, shortfall) + Selectivity.nodeReduction(true, false);
        return move.liked(search.tryMove(
                move.cell, move.plain(alpha), move.plain(beta), depth - PLY, reduction, 0, tried == 0, false));
    }
}
