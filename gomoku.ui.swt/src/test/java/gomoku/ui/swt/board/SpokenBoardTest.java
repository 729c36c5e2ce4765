package gomoku.ui.swt.board;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Point;
import gomoku.ui.swt.play.WithPlay;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SpokenBoardTest extends WithPlay {
    @Test
    void theCursorAndTheLastMoveAreSpoken() {
        beginBetweenPeople(game -> game.rule("renju"));
        assertThat(spoken(Optional.empty())).isEqualTo("Board of 15 lines.");

        play("h8 a1 i8 a3 g9 a5 g10 a7");
        assertThat(at("h8")).isEqualTo("Cursor on h8: black stone. Last move: White a7. Board of 15 lines.");
        assertThat(at("a1")).startsWith("Cursor on a1: white stone.");
        assertThat(at("b2")).startsWith("Cursor on b2: empty.");
        assertThat(at("g8")).startsWith("Cursor on g8: forbidden, double three.");
    }

    private String at(String point) {
        return spoken(Optional.of(Point.of(point)));
    }

    private String spoken(Optional<Point> cursor) {
        return SpokenBoard.of(Rendering.of(session.scene(), engine.options()), cursor);
    }
}
