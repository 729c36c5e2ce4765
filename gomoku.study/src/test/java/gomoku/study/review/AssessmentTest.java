package gomoku.study.review;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AssessmentTest {
    private final Assessment lost = Assessment.lost(Colour.BLACK, points("e6 e4 h7"));
    private final List<Assessment> open = List.of(
            new Assessment(Colour.WHITE, 0.75, Assessment.Proof.NOTHING, points("e4")),
            new Assessment(Colour.BLACK, 0.25, Assessment.Proof.NOTHING, points("h7")));

    @Test
    void aGameThatEndsOnTheLineOfAProofIsLostToItsEnd() {
        assertThat(lost.carriedInto(open, moves("e6 e4")))
                .containsExactly(
                        Assessment.won(Colour.WHITE, Assessment.Proof.WIN, points("e4 h7")),
                        Assessment.lost(Colour.BLACK, points("h7")));
    }

    @Test
    void nothingIsCarriedWhereTheGameLeavesTheLineOrNothingIsProved() {
        assertThat(lost.carriedInto(open, moves("e6 a1"))).isEqualTo(open);
        assertThat(lost.unproved().carriedInto(open, moves("e6 e4"))).isEqualTo(open);
    }

    private static List<Point> points(String names) {
        return Stream.of(names.split(" ")).map(Point::of).toList();
    }

    private static List<Optional<Point>> moves(String names) {
        return points(names).stream().map(Optional::of).toList();
    }
}
