package gomoku.api.record;

import gomoku.api.board.Point;

/** A sign drawn on a point. The text is that of a label, and empty for the other shapes. */
public record Mark(Point point, Shape shape, String text) {
    /** The signs there are. Later releases may add to them. */
    public enum Shape {
        /** A ring. */
        CIRCLE,
        /** A square outline. */
        SQUARE,
        /** A triangular outline. */
        TRIANGLE,
        /** A diagonal cross. */
        CROSS,
        /** The mark's own text. */
        LABEL
    }

    /** A sign with no text. */
    public static Mark of(Point point, Shape shape) {
        return new Mark(point, shape, "");
    }

    /** A few letters or digits on the point. */
    public static Mark label(Point point, String text) {
        return new Mark(point, Shape.LABEL, text);
    }
}
