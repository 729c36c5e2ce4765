package gomoku.ui.learn.goals;

import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import java.util.Optional;

/** What an exercise asks for. It knows no answer by heart, so every right one is accepted. Its calls may take a while. */
public interface Goal {
    /** Judges a stone on a vacant point, or where the goal {@link #asksForColour}, staying or swapping. */
    Feedback judge(Examiner examiner, Position position, Action answer);

    /** One right answer, for a hint. */
    default Optional<Action> solve(Examiner examiner, Position position) {
        return position.board().vacantPoints().stream()
                .sorted(Examiner.innermostFirst(position.board()))
                .map(Action::place)
                .filter(answer -> judge(examiner, position, answer).result() != Feedback.Result.WRONG)
                .findFirst();
    }

    default boolean asksForColour() {
        return false;
    }
}
