package gomoku.ai.minimax.solver;

import gomoku.ai.minimax.board.Cells;
import gomoku.api.study.Solver;
import java.util.List;

/**
 * What a solver found out for the side to move.
 *
 * @param line for a win, both sides' moves through to the five; otherwise empty
 */
public record Solution(Verdict verdict, List<Integer> line) {
    /** {@code NONE} is said only after an exhaustive search. */
    public enum Verdict {
        WIN,
        NONE,
        UNKNOWN
    }

    public Solution {
        line = List.copyOf(line);
    }

    /** The same in the API's terms. */
    public Solver.Finding finding() {
        Solver.Verdict said = switch (verdict) {
            case WIN -> Solver.Verdict.WIN;
            case NONE -> Solver.Verdict.NONE;
            case UNKNOWN -> Solver.Verdict.UNKNOWN;
        };
        return new Solver.Finding(said, line.stream().map(Cells::point).toList());
    }
}
