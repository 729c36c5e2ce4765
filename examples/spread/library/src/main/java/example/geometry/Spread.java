package example.geometry;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;

/** How widely a colour's stones lie. */
public final class Spread {
    private Spread() {}

    /** Their mean distance from the centre, in lines; 0 if there are none. */
    public static double of(Board board, Colour colour) {
        return board.stones(colour).stream()
                .mapToInt(board.centre()::distanceTo)
                .average()
                .orElse(0);
    }
}
