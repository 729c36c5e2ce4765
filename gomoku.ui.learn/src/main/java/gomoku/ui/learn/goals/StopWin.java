package gomoku.ui.learn.goals;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.study.Solver.DefenceList;
import gomoku.api.study.Solver.Means;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One stone must leave the other side without a win by fours. */
public record StopWin() implements Goal {
    @Override
    public Feedback judge(Examiner examiner, Position position, Action answer) {
        Point point = answer.point().orElseThrow();
        Position after = examiner.after(position, point);
        DefenceList list = examiner.defencesToFours(position);
        if (list.defences().contains(point)) {
            return Feedback.solved(after);
        }
        Text attacker = after.toMove().titleText();
        List<Point> win = examiner.attack(after, Means.FOURS).line();
        if (win.isEmpty()) {
            return Feedback.wrong(
                    position, point, Text.of("{0} blocks that four, and the danger is still there.", attacker));
        }
        Text why = win.size() == 1
                ? Text.of("Then {0} makes five at {1}.", attacker, win.get(0))
                : Text.of(
                        "Then {0} wins like this: {1}.",
                        attacker, win.stream().map(Point::toString).collect(Collectors.joining(" ")));
        return Feedback.wrong(position, point, why).showingMoves(win, after.toMove());
    }

    /** The threat's first point is the plainest defence, where it is one. */
    @Override
    public Optional<Action> solve(Examiner examiner, Position position) {
        DefenceList list = examiner.defencesToFours(position);
        return list.threat().line().stream()
                .filter(list.defences()::contains)
                .findFirst()
                .or(() -> list.defences().stream().findFirst())
                .map(Action::place);
    }
}
