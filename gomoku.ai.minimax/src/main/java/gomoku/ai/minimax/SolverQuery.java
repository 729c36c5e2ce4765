package gomoku.ai.minimax;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.play.Searchers;
import gomoku.ai.minimax.solver.ThreatSolver;
import gomoku.ai.minimax.time.NodeCounter;
import gomoku.api.ai.AiOptions;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.study.Solver.Finding;
import gomoku.api.study.Solver.Means;
import gomoku.api.study.Solver.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;

/** One question to the solver about one position, in the API's terms. */
final class SolverQuery {
    private static final long FIRST_BUDGET = 200;
    private static final int BUDGET_GROWTH = 4;

    private final Evaluation evaluation;
    private final PatternBoard board;
    private final NodeCounter counter = new NodeCounter();
    private final ThreatSolver solver;
    private final BooleanSupplier stop;

    SolverQuery(Evaluation evaluation, Position position, BooleanSupplier stop) {
        this.evaluation = evaluation;
        this.stop = stop;
        board = new PatternBoard(position.board().size(), evaluation.patterns());
        board.load(Histories.of(position));
        solver = new ThreatSolver(board, evaluation, counter, Searchers.memory(AiOptions.DEFAULT));
    }

    Finding attack(Means means) {
        counter.start(nodes -> stop.getAsBoolean());
        return (means == Means.FOURS
                        ? solver.byFours()
                        : solver.byThreats(() -> Networks.USUAL.ready(evaluation, board.size())))
                .finding();
    }

    /** Tries every reply, in rounds of growing effort, so that one hard reply does not hide an easy refutation. */
    Finding defend() {
        List<Integer> open = replies();
        List<Point> longest = List.of();
        for (long budget = FIRST_BUDGET; !open.isEmpty(); budget *= BUDGET_GROWTH) {
            List<Integer> undecided = new ArrayList<>();
            for (int reply : open) {
                Finding after = after(reply, budget);
                if (after.verdict() == Verdict.NONE) {
                    return after;
                } else if (after.isWin()) {
                    longest = after.line().size() > longest.size() ? after.line() : longest;
                } else {
                    undecided.add(reply);
                }
                if (!undecided.isEmpty() && stop.getAsBoolean()) {
                    return new Finding(Verdict.UNKNOWN, List.of(Cells.point(undecided.get(0))));
                }
            }
            open = undecided;
        }
        return new Finding(Verdict.WIN, longest);
    }

    /** The attacker's prospects after a reply, with a line that starts with it. */
    private Finding after(int reply, long budget) {
        List<Point> line = new ArrayList<>(List.of(Cells.point(reply)));
        if (board.isFoul(reply, board.toMove())) {
            return new Finding(Verdict.WIN, line);
        }
        if (board.threat(reply, board.toMove()) == Threat.FIVE) {
            return new Finding(Verdict.NONE, line);
        }
        board.play(reply);
        counter.start(nodes -> nodes > budget || stop.getAsBoolean());
        Finding attack = board.isFull()
                ? new Finding(Verdict.NONE, List.of())
                : solver.byThreats().finding();
        board.undo();
        line.addAll(attack.line());
        return new Finding(attack.verdict(), line);
    }

    /** The points that matter most to the attacker come first, since the best reply is usually among them. */
    private List<Integer> replies() {
        int side = board.toMove();
        int[] cells = new int[board.size() * board.size()];
        return Arrays.stream(cells, 0, board.empties(cells))
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(cell -> -board.threat(cell, side ^ 1))
                        .thenComparingInt(cell -> -board.bestShape(cell, side ^ 1) - board.bestShape(cell, side)))
                .toList();
    }
}
