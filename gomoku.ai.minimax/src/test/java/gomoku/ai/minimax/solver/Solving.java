package gomoku.ai.minimax.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Histories;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.network.Networks;
import gomoku.ai.minimax.time.NodeCounter;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import java.util.Optional;

/** Runs the solver, and has the referee replay every win that it claims. */
final class Solving {
    private Solving() {}

    static Solution byFours(RuleSet rules, Position position) {
        return replayed(rules, position, solver(rules, position, Long.MAX_VALUE).byFours());
    }

    static Solution byThreats(RuleSet rules, Position position, long nodes) {
        return replayed(rules, position, solver(rules, position, nodes).byThreats());
    }

    static Solution byThreatsWithNetwork(RuleSet rules, Position position, long nodes) {
        Evaluator.Factory network = Networks.USUAL.strongest(
                Evaluations.of(rules).orElseThrow(), position.board().size());
        return replayed(rules, position, solver(rules, position, nodes).byThreats(() -> Optional.of(network)));
    }

    static PatternBoard board(RuleSet rules, Position position) {
        PatternBoard board =
                Evaluations.of(rules).orElseThrow().newBoard(position.board().size());
        board.load(Histories.of(position));
        return board;
    }

    private static ThreatSolver solver(RuleSet rules, Position position, long most) {
        var counter = new NodeCounter();
        counter.start(nodes -> nodes >= most);
        return new ThreatSolver(board(rules, position), Evaluations.of(rules).orElseThrow(), counter, 1 << 20);
    }

    private static Solution replayed(RuleSet rules, Position position, Solution solution) {
        Position end = position;
        for (int cell : solution.line()) {
            end = Positions.play(rules, end, Cells.point(cell));
        }
        boolean won = solution.verdict() == Solution.Verdict.WIN;
        assertEquals(
                won ? Optional.of(position.toMove()) : Optional.empty(), Positions.winner(end), position::toString);
        return solution;
    }
}
