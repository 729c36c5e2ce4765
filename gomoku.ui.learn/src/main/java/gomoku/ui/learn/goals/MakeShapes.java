package gomoku.ui.learn.goals;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.text.Text;
import gomoku.api.ui.Overlay.Tone;
import java.util.ArrayList;
import java.util.List;

/** One stone must make all of these shapes, each on a line of its own. */
public record MakeShapes(List<RowShape> wanted) implements Goal {
    public static Goal of(RowShape... wanted) {
        return new MakeShapes(List.of(wanted));
    }

    @Override
    public Feedback judge(Examiner examiner, Position position, Action answer) {
        Point point = answer.point().orElseThrow();
        Position after = examiner.after(position, point);
        List<StoneRow> made = examiner.rowsThrough(after, point);
        List<RowShape> missing = new ArrayList<>(wanted);
        List<StoneRow> found = new ArrayList<>();
        for (StoneRow row : made) {
            if (missing.remove(row.shape())) {
                found.add(row);
            }
        }
        if (missing.isEmpty()) {
            // The board draws a winning line itself.
            return Feedback.solved(after).showing(after.outcome().isPresent() ? List.of() : found, Tone.FAIR);
        }
        if (missing.contains(RowShape.FIVE)) {
            // The five is taught first, before any other shape has a name.
            return Feedback.wrong(
                    position, point, Text.of("That is not five in a row yet. Look for four stones on one line."));
        }
        if (made.isEmpty()) {
            return Feedback.wrong(position, point, Text.of("That stone makes no row that could grow to five."));
        }
        StoneRow best = found.isEmpty() ? made.get(0) : found.get(0);
        Text why = found.isEmpty()
                ? Text.of(
                        "That makes {0}. We are looking for {1}.",
                        best.shape().title(), missing.get(0).title())
                : Text.of(
                        "That makes {0}: halfway! The same stone must also make {1}.",
                        best.shape().title(), missing.get(0).title());
        return Feedback.wrong(position, point, why).showing(List.of(best), Tone.CAUTION);
    }
}
