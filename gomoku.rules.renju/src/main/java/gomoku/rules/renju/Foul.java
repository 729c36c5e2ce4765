package gomoku.rules.renju;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.text.Text;
import java.util.List;

/** What Black may not make. */
enum Foul {
    OVERLINE(Text.of("overline")),
    DOUBLE_FOUR(Text.of("double four")),
    DOUBLE_THREE(Text.of("double three"));

    private final Text title;

    Foul(Text title) {
        this.title = title;
    }

    String title() {
        return title.toString();
    }

    Outcome lossAt(Point point) {
        return Outcome.win(
                        Colour.WHITE, Outcome.Reason.FOUL, Text.of("Black played a forbidden {0} at {1}", title, point))
                .withPoints(List.of(point));
    }
}
