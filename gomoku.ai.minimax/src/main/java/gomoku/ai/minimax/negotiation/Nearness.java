package gomoku.ai.minimax.negotiation;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** How far points lie from the stones. */
public final class Nearness {
    private Nearness() {}

    /** The points within so many lines of a stone, or all of them if none is. */
    public static List<Point> within(int lines, Board board, List<Point> points) {
        ToIntFunction<Point> distance = toStones(board);
        List<Point> near = points.stream()
                .filter(point -> distance.applyAsInt(point) <= lines)
                .toList();
        return near.isEmpty() ? points : near;
    }

    /** The distance to the nearest stone, which on an empty board is 0. */
    static ToIntFunction<Point> toStones(Board board) {
        List<Point> stones = new ArrayList<>(board.stones(Colour.BLACK));
        stones.addAll(board.stones(Colour.WHITE));
        return point -> stones.stream().mapToInt(point::distanceTo).min().orElse(0);
    }
}
