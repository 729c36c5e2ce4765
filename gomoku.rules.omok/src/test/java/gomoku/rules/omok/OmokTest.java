package gomoku.rules.omok;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.fouls.Foul;
import gomoku.api.fouls.FoulRules;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OmokTest {
    private static final Point H8 = Point.of("h8");
    private final Omok omok = new Omok();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            two open threes                       | g8 i8 h7 h9                 | a1    | loses
            two split threes                      | e8 f8 h10 h11               | a1    | loses
            two threes with a four                | g8 i8 h7 h9 e5 f6 g7        | d4    | loses
            two threes with an overline           | g8 i8 h7 h9 e5 f6 g7 i9 j10 | a1    | loses
            two threes with a five                | g8 i8 h7 h9 e5 f6 g7 i9     | a1    | wins
            a four and a three                    | e8 f8 g8 h7 h9              | d8    | goes on
            two fours                             | e8 f8 g8 h5 h6 h7           | d8 h4 | goes on
            two fours on one line                 | e8 g8 i8 k8                 | a1    | goes on
            six in a row                          | e8 f8 g8 i8 j8              | a1    | goes on
            a three that is closed                | g8 i8 h7 h9                 | f8    | goes on
            a three with no room to be straight   | g8 i8 h7 h9                 | e8 k8 | goes on
            a three that only leads to six        | g8 i8 h7 h9 l8              | e8    | goes on
            a three that goes on by two fours     | g8 i8 h7 h9 j9 j10 j11      | e8    | loses
            a three that goes on only by a foul   | g8 i8 h7 h9 j9 j10 k7 l6    | e8    | goes on
            """)
    void aStoneOnH8IsJudgedAlikeForBothColours(String what, String own, String opposing, String result) {
        for (Colour colour : Colour.values()) {
            Board board = with(with(Board.empty(15), own, colour), opposing, colour.other());
            Position position = Position.of(board, colour);
            Optional<Outcome> outcome =
                    omok.play(position, Move.at(colour, H8)).value().outcome();

            assertThat(outcome.flatMap(Outcome::winner)
                            .map(winner -> winner == colour ? "wins" : "loses")
                            .orElse("goes on"))
                    .isEqualTo(result);
            assertThat(omok.forbidden(position).containsKey(H8)).isEqualTo(result.equals("loses"));
        }
    }

    @Test
    void theLossNamesWhoFouled() {
        Position position = Position.of(with(Board.empty(15), "g8 i8 h7 h9", Colour.WHITE), Colour.WHITE);

        assertThat(omok.play(position, Move.at(Colour.WHITE, H8))
                        .value()
                        .outcome()
                        .orElseThrow())
                .hasToString("Black wins: White played a forbidden double three at h8");
    }

    @Test
    void nobodyPasses() {
        assertThat(omok.play(Position.empty(15), Move.pass(Colour.BLACK)).refusal())
                .contains("do not allow a pass");
    }

    @Test
    void anAiThatKnowsOnlyLineRulesIsToldNothingFalse() {
        assertThat(omok.description()).isEmpty();
        assertThat(FoulRules.of(omok).orElseThrow().fouls(Colour.WHITE)).containsExactly(Foul.DOUBLE_THREE);
    }

    private static Board with(Board board, String stones, Colour colour) {
        for (String stone : stones.split(" ", -1)) {
            board = board.with(Point.of(stone), colour);
        }
        return board;
    }
}
