package gomoku.gomocup.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.gomocup.protocol.RuleNumber;
import org.junit.jupiter.api.Test;

class BoardCommandTest {
    @Test
    void anEmptyBoardIsBegin() {
        assertEquals("BEGIN", question(Position.empty(15), RuleNumber.RENJU));
    }

    @Test
    void aGameIsListedInOrderFromTheTopLeft() {
        assertEquals("BOARD 7,7,2 0,0,1 14,14,2 DONE", question(game("h8 a15 o1"), RuleNumber.RENJU));
        assertEquals("BOARD 7,7,1 0,0,2 DONE", question(game("h8 a15"), RuleNumber.FIVE_OR_MORE));
    }

    @Test
    void aSetUpAlternatesAsAGameWould() {
        Position setUp = Position.of(game("h8 a15 c3").board(), Colour.WHITE);
        assertEquals("BOARD 2,12,2 0,0,1 7,7,2 DONE", question(setUp, RuleNumber.FIVE_OR_MORE));
    }

    @Test
    void onlyRenjuNeedsAPassToShowTheColoursOfEvenStones() {
        Position position = game("h8 a15 pass");
        assertEquals("BOARD 0,0,1 7,7,2 DONE", question(position, RuleNumber.EXACTLY_FIVE));
        assertEquals("BOARD 7,7,2 0,0,1 -1,-1,2 DONE", question(position, RuleNumber.RENJU));
    }

    @Test
    void unevenStonesAreMadeUpWithPassesUnderEveryRule() {
        Position position = game("h8 pass i9 pass j10");

        assertEquals("BOARD 7,7,2 -1,-1,1 8,6,2 -1,-1,1 9,5,2 DONE", question(position, RuleNumber.FIVE_OR_MORE));
        assertEquals("BOARD 7,7,1 -1,-1,2 DONE", question(game("h8 pass"), RuleNumber.CARO));
    }

    private static String question(Position position, RuleNumber rule) {
        return String.join(" ", BoardCommand.question(position, rule));
    }

    private static Position game(String moves) {
        Position position = Position.empty(15);
        for (String move : moves.split(" ", -1)) {
            position = position.after(new Move(position.toMove(), Point.parse(move)));
        }
        return position;
    }
}
