package gomoku.ui.learn.goals;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.LineRules;
import gomoku.ui.learn.course.Course;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoneRowTest {
    @ParameterizedTest
    @CsvSource({
        "XXXXXX, FIVE",
        "OXXXX., FOUR",
        "XXXX.., FOUR",
        "..XX.XX.., FOUR",
        "O.XXX..O, OPEN_THREE",
        "O.XXX.O, CLOSED_THREE",
        "..X.X.X.., CLOSED_THREE",
        "..X..X.., OPEN_TWO",
        "..X...X.., CLOSED_TWO",
        "O.XX..O, CLOSED_TWO",
        "OXXXXO,",
        "...X...,"
    })
    void aShapeIsWhatItCanGrowInto(String points, RowShape shape) {
        assertThat(shapesIn(points)).isEqualTo(shape == null ? List.of() : List.of(shape));
    }

    @Test
    void everyPictureShowsTheShapeThatItNames() {
        assertThat(Course.lessons().stream().flatMap(lesson -> lesson.illustrations().stream()))
                .allSatisfy(picture -> assertThat(shapesIn(picture.points())).containsExactly(picture.shape()))
                .extracting(picture -> picture.shape())
                .contains(RowShape.values());
    }

    /** The points are a whole row of the board, from edge to edge. */
    private static List<RowShape> shapesIn(String points) {
        Board board = Board.empty(points.length());
        for (int at = 0; at < points.length(); at++) {
            if (points.charAt(at) != '.') {
                board = board.with(new Point(at, 2), points.charAt(at) == 'X' ? Colour.BLACK : Colour.WHITE);
            }
        }
        return StoneRow.through(LineRules.inARow(5), board, new Point(points.indexOf('X'), 2)).stream()
                .map(StoneRow::shape)
                .toList();
    }
}
