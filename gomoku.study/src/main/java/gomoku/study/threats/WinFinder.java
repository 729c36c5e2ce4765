package gomoku.study.threats;

import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.Finding;
import gomoku.study.StopSignals;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Finds forced wins, and tells whether a move has missed one, with a time limit for each question to the solver. */
public final class WinFinder {
    /** What the solver found, and the last means by which it looked. */
    public record Attack(Solver.Means means, Finding finding) {
        public boolean isWin() {
            return finding.isWin();
        }

        public List<Point> line() {
            return finding.line();
        }
    }

    private final Solver solver;
    private final RuleSet rules;
    private final BooleanSupplier cancelled;

    public WinFinder(Solver solver, RuleSet rules, BooleanSupplier cancelled) {
        this.solver = solver;
        this.rules = rules;
        this.cancelled = cancelled;
    }

    /** Looks for a win of the side to move by fours, and then for one by threats. */
    public Attack attack(Position position, Duration forFours, Duration forThreats) {
        Finding fours = solver.attack(rules, position, Solver.Means.FOURS, after(forFours));
        return fours.isWin()
                ? new Attack(Solver.Means.FOURS, fours)
                : new Attack(
                        Solver.Means.THREATS, solver.attack(rules, position, Solver.Means.THREATS, after(forThreats)));
    }

    /** Whether the side to move loses whatever it plays. */
    public Finding defend(Position position, Duration limit) {
        return solver.defend(rules, position, after(limit));
    }

    /**
     * Whether the move that led to the position has kept a win, of which that is one line. If it has, the finding's line
     * starts with the best defence; if not, the win was missed.
     */
    public Finding keeps(List<Point> win, Position position, Duration limit) {
        boolean byTheLine =
                !win.isEmpty() && position.lastMove().flatMap(Move::point).equals(Optional.of(win.get(0)));
        return byTheLine ? new Finding(Solver.Verdict.WIN, win.subList(1, win.size())) : defend(position, limit);
    }

    private BooleanSupplier after(Duration limit) {
        return StopSignals.after(limit, cancelled);
    }
}
