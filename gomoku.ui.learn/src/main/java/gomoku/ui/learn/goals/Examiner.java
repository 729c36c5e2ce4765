package gomoku.ui.learn.goals;

import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.Referee;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.DefenceList;
import gomoku.api.study.Solver.Finding;
import gomoku.api.study.Solver.Means;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Puts the goals' questions to the referee and the solver. */
public final class Examiner {
    /** How often the solver may ask whether to stop. A limit in time would judge differently on a slow machine. */
    private static final int PATIENCE = 3000;

    private final Referee referee;
    private final LineRules lines;
    private final Solver solver;

    public Examiner(Referee referee, Solver solver) {
        this.referee = referee;
        this.solver = solver;
        lines = FoulRules.of(referee.rules()).orElseThrow().lines();
    }

    static Comparator<Point> innermostFirst(Board board) {
        return Comparator.comparingInt(board.centre()::distanceTo);
    }

    /** The same stones, as if the side to move had done nothing. */
    static Position passed(Position position) {
        return position.withToMove(position.toMove().other());
    }

    Position after(Position position, Point point) {
        return referee.apply(GameState.of(position), Action.place(point))
                .value()
                .position();
    }

    List<StoneRow> rowsThrough(Position position, Point stone) {
        return StoneRow.through(lines, position.board(), stone);
    }

    /** Where the side to move would win at once. */
    List<Point> fives(Position position) {
        return position.board().vacantPoints().stream()
                .filter(point ->
                        lines.winAt(position.board(), point, position.toMove()).isPresent())
                .toList();
    }

    Finding attack(Position position, Means means) {
        return solver.attack(referee.rules(), position, means, patience());
    }

    Finding defend(Position position) {
        return solver.defend(referee.rules(), position, patience());
    }

    DefenceList defencesToFours(Position position) {
        return solver.defences(referee.rules(), position, Means.FOURS, patience());
    }

    private static BooleanSupplier patience() {
        AtomicInteger asked = new AtomicInteger();
        return () -> asked.incrementAndGet() > PATIENCE;
    }
}
