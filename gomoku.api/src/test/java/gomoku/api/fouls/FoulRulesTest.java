package gomoku.api.fouls;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.LineRules;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What renju's and omok's own tests do not reach. */
class FoulRulesTest {
    @Test
    void theSameGameIsEqualHoweverItWasSaid() {
        LineRules five = LineRules.inARow(5);
        FoulRules renju = FoulRules.of(
                five.withOverline(Colour.BLACK, LineRules.Overline.FOUL).withDoublesAsFouls(Colour.BLACK));
        FoulRules allButOne =
                FoulRules.of(five).with(Colour.BLACK, Foul.OVERLINE).with(Colour.BLACK, Foul.DOUBLE_FOUR);

        assertThat(allButOne).isNotEqualTo(renju);
        assertThat(allButOne.with(Colour.BLACK, Foul.DOUBLE_THREE))
                .isEqualTo(renju)
                .hasSameHashCodeAs(renju);
    }

    @Test
    void threesAndFoursAreCountedFromTheWinningLength() {
        FoulRules four = FoulRules.of(LineRules.inARow(4)).with(Foul.DOUBLE_THREE);
        FoulRules six = FoulRules.of(LineRules.inARow(6)).with(Foul.DOUBLE_THREE);

        assertThat(foulOnH8(four, "g8 h7", "a1")).contains(Foul.DOUBLE_THREE);
        assertThat(foulOnH8(six, "g8 i8 h7 h9", "a1")).isEmpty();
        assertThat(foulOnH8(six, "g8 i8 j8 h7 h9 h10", "a1")).contains(Foul.DOUBLE_THREE);
    }

    @Test
    void aFourWhoseFiveWouldBeSpoiltIsNone() {
        LineRules five = LineRules.inARow(5);
        String own = "e8 f8 g8 h5 h6 h7";

        assertThat(foulOnH8(FoulRules.of(five).with(Foul.DOUBLE_FOUR), own, "d8 j8"))
                .contains(Foul.DOUBLE_FOUR);
        assertThat(foulOnH8(FoulRules.of(five.withBlockedEndsSpoiling()).with(Foul.DOUBLE_FOUR), own, "d8 j8"))
                .isEmpty();
    }

    private static Optional<Foul> foulOnH8(FoulRules rules, String white, String black) {
        Board board = Board.empty(15);
        for (Colour colour : Colour.values()) {
            for (String stone : (colour == Colour.WHITE ? white : black).split(" ", -1)) {
                board = board.with(Point.of(stone), colour);
            }
        }
        return rules.foulAt(board, Point.of("h8"), Colour.WHITE);
    }
}
