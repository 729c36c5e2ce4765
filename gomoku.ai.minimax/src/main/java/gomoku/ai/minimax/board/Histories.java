package gomoku.ai.minimax.board;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import java.util.Arrays;
import java.util.LinkedHashSet;

/** Turns the API's positions into the move lists that a {@link PatternBoard} loads. */
public final class Histories {
    private Histories() {}

    /** Moves that lead to the position: set-up stones first, and a pass wherever a colour comes twice in a row. */
    public static int[] of(Position position) {
        var stones = new LinkedHashSet<>(position.start().board().stones(Colour.BLACK));
        stones.addAll(position.start().board().stones(Colour.WHITE));
        for (Move move : position.moves()) {
            move.point().ifPresent(stones::add);
        }
        int[] history = new int[2 * stones.size() + 1];
        int length = 0;
        for (Point stone : stones) {
            length = giveTurn(position.board().stoneAt(stone).orElseThrow(), history, length);
            history[length++] = Cells.of(stone);
        }
        return Arrays.copyOf(history, giveTurn(position.toMove(), history, length));
    }

    private static int giveTurn(Colour colour, int[] history, int length) {
        history[length] = Cells.NONE;
        return (length % 2 == Rules.BLACK) == (colour == Colour.BLACK) ? length : length + 1;
    }
}
