package gomoku.ui.learn.goals;

import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.api.ui.Overlay.Tone;
import java.util.List;

/** The answer is a point on which the side to move would foul. */
public record FindFoul() implements Goal {
    @Override
    public Feedback judge(Examiner examiner, Position position, Action answer) {
        Point point = answer.point().orElseThrow();
        Position after = examiner.after(position, point);
        if (after.outcome().filter(end -> end.reason() == Outcome.Reason.FOUL).isEmpty()) {
            return Feedback.wrong(
                    position,
                    point,
                    Text.of("{0} may play there.", position.toMove().titleText()));
        }
        List<StoneRow> rows = examiner.rowsThrough(after, point).stream()
                .filter(row -> row.shape().compareTo(RowShape.OPEN_THREE) >= 0)
                .toList();
        return Feedback.solved(after).showing(rows, Tone.BAD);
    }
}
