package gomoku.ui.learn.course;

import gomoku.api.text.Text;
import gomoku.ui.learn.goals.RowShape;
import java.util.List;

/**
 * A few sentences, and exercises on them.
 *
 * @param id under which its stars are stored, with each exercise's number: so new exercises go at the end
 */
public record Lesson(
        String id,
        String ruleId,
        Text title,
        Text idea,
        List<Illustration> illustrations,
        List<LessonExercise> exercises) {
    /** A shape as a piece of one line, with X for a black stone, O for a white one and a dot for a vacant point. */
    public record Illustration(RowShape shape, String points) {}
}
