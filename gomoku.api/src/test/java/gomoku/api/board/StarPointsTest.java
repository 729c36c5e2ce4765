package gomoku.api.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarPointsTest {
    @ParameterizedTest
    @CsvSource({
        "7, d4",
        "9, c3 g3 e5 c7 g7",
        "15, d4 l4 h8 d12 l12",
        "19, d4 j4 p4 d10 j10 p10 d16 j16 p16",
        "20, d4 q4 d17 q17"
    })
    void starPointsStandWhereABoardOfThatSizeHasThem(int size, String points) {
        assertThat(Board.empty(size).starPoints()).map(Point::toString).containsExactlyInAnyOrder(points.split(" "));
    }
}
