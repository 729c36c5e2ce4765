package gomoku.ui.learn.course;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.text.Text;
import gomoku.ui.learn.goals.Goal;

/**
 * One task on the board.
 *
 * @param moral what the learner reads on solving it
 */
public record LessonExercise(Position start, Goal goal, Text task, Text moral) {
    /** A position from the names of its stones. */
    static Position position(int size, Colour toMove, String black, String white) {
        Board board = Board.empty(size);
        for (Colour colour : Colour.values()) {
            for (String stone : (colour == Colour.BLACK ? black : white).split(" ", -1)) {
                board = board.with(Point.of(stone), colour);
            }
        }
        return Position.of(board, toMove);
    }
}
