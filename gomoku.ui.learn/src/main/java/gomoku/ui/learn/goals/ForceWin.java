package gomoku.ui.learn.goals;

import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.study.Solver.Finding;
import gomoku.api.study.Solver.Means;
import gomoku.api.text.Text;
import java.util.List;
import java.util.Optional;

/** The game is played to its end against the solver's defence. Each move must be a threat, and keep the win. */
public record ForceWin(Means means) implements Goal {
    @Override
    public Feedback judge(Examiner examiner, Position position, Action answer) {
        Point point = answer.point().orElseThrow();
        Position after = examiner.after(position, point);
        Text defender = after.toMove().titleText();
        if (after.outcome().isPresent()) {
            return after.outcome().flatMap(Outcome::winner).equals(Optional.of(position.toMove()))
                    ? Feedback.solved(after)
                    : Feedback.wrong(position, point, after.outcome().get().explanationText());
        }
        List<Point> theirFives = examiner.fives(after);
        if (!theirFives.isEmpty()) {
            return Feedback.wrong(position, point, Text.of("Then {0} makes five at {1}.", defender, theirFives.get(0)))
                    .showingMoves(theirFives.subList(0, 1), after.toMove());
        }
        List<Point> fives = examiner.fives(Examiner.passed(after));
        if (!fives.isEmpty()) {
            return afterFour(examiner, position, point, fives);
        }
        if (means == Means.FOURS) {
            return Feedback.wrong(
                    position, point, Text.of("That is not a four, so {0} is free to play elsewhere.", defender));
        }
        if (!examiner.attack(Examiner.passed(after), Means.FOURS).isWin()) {
            return Feedback.wrong(
                    position, point, Text.of("That threatens nothing, so {0} has time to defend.", defender));
        }
        Finding defence = examiner.defend(after);
        return defence.isWin()
                ? replied(
                        examiner.after(after, defence.line().get(0)),
                        Text.of(
                                "{0} answers at {1}. Keep going!",
                                defender, defence.line().get(0)))
                : Feedback.wrong(
                                position,
                                point,
                                Text.of("That is a threat, but I see no win after {0} answers it.", defender))
                        .showingMoves(defence.line().stream().limit(1).toList(), after.toMove());
    }

    private Feedback afterFour(Examiner examiner, Position position, Point four, List<Point> fives) {
        Position after = examiner.after(position, four);
        Text defender = after.toMove().titleText();
        Point block = fives.get(0);
        Position blocked = examiner.after(after, block);
        if (blocked.outcome().isEmpty() && !examiner.attack(blocked, means).isWin()) {
            return Feedback.wrong(
                            position, four, Text.of("{0} blocks at {1}, and your attack runs out.", defender, block))
                    .showingMoves(List.of(block), after.toMove());
        }
        return replied(
                blocked,
                fives.size() > 1
                        ? Text.of("{0} can block only one point. Make five!", defender)
                        : Text.of("{0} must block at {1}. Keep going!", defender, block));
    }

    /** A reply that ends the game was a foul. */
    private static Feedback replied(Position position, Text remark) {
        return position.outcome().isPresent() ? Feedback.solved(position) : Feedback.goOn(position, remark);
    }

    @Override
    public Optional<Action> solve(Examiner examiner, Position position) {
        return examiner.attack(position, means).line().stream().findFirst().map(Action::place);
    }
}
