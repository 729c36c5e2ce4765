package gomoku.rules.openings;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Symmetry;
import java.util.Collections;
import java.util.List;

/** A turn about (0, 0) and then a shift, which together map a shape onto itself wherever on the board it stands. */
record ShapeSymmetry(Symmetry turn, Point shift) {
    /** Those that keep each colour's stones. There must be a black stone. */
    static List<ShapeSymmetry> of(Board board) {
        List<Point> black = board.stones(Colour.BLACK);
        return Symmetry.ALL.stream()
                .map(turn -> shiftedBackOnto(black, turn))
                .filter(symmetry -> symmetry.keeps(board, Colour.BLACK) && symmetry.keeps(board, Colour.WHITE))
                .toList();
    }

    Point apply(Point point) {
        return turn.apply(point, 1).plus(shift.column(), shift.row());
    }

    /** A shift keeps the order of points, so the only one that can work takes the least image to the least stone. */
    private static ShapeSymmetry shiftedBackOnto(List<Point> stones, Symmetry turn) {
        Point image = Collections.min(
                stones.stream().map(stone -> turn.apply(stone, 1)).toList());
        return new ShapeSymmetry(turn, Collections.min(stones).plus(-image.column(), -image.row()));
    }

    private boolean keeps(Board board, Colour colour) {
        return board.stones(colour).stream().allMatch(stone -> board.holds(apply(stone), colour));
    }
}
