package gomoku.api.board;

import java.util.Optional;

/** A stone of one colour on a point, or that colour's pass when there is no point. */
public record Move(Colour colour, Optional<Point> point) {
    /** A stone on the point. */
    public static Move at(Colour colour, Point point) {
        return new Move(colour, Optional.of(point));
    }

    /** A turn in which no stone is placed. */
    public static Move pass(Colour colour) {
        return new Move(colour, Optional.empty());
    }

    /** Whether it has no point. */
    public boolean isPass() {
        return point.isEmpty();
    }

    /** "h8" or "pass". */
    @Override
    public String toString() {
        return point.map(Point::toString).orElse("pass");
    }
}
