package gomoku.api.board;

import java.util.Collections;
import java.util.List;

/** A turn and then a shift, which together map the stones onto themselves, wherever on the board they stand. */
public final class ShapeSymmetry {
    private final Symmetry turn;
    private final Point shift;

    /** A shift keeps the order of points, so the only one that can work takes the least image to the least stone. */
    private ShapeSymmetry(Symmetry turn, List<Point> stones) {
        this.turn = turn;
        Point image = Collections.min(
                stones.stream().map(stone -> turn.apply(stone, 1)).toList());
        shift = Collections.min(stones).plus(-image.column(), -image.row());
    }

    /** Those that keep each colour's stones, the identity first. There must be a black stone. */
    public static List<ShapeSymmetry> of(Board board) {
        List<Point> black = board.stones(Colour.BLACK);
        return Symmetry.ALL.stream()
                .map(turn -> new ShapeSymmetry(turn, black))
                .filter(symmetry -> symmetry.keeps(board, Colour.BLACK) && symmetry.keeps(board, Colour.WHITE))
                .toList();
    }

    /** Where the point goes, which may be off the board. */
    public Point apply(Point point) {
        return turn.apply(point, 1).plus(shift.column(), shift.row());
    }

    private boolean keeps(Board board, Colour colour) {
        return board.stones(colour).stream().allMatch(stone -> board.holds(apply(stone), colour));
    }
}
