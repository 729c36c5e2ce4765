package gomoku.api.board;

import java.util.List;

/** The eight ways to turn or mirror a square board. Their order is part of every stored {@link PositionKey}. */
public enum Symmetry {
    /** Leaves the board as it is. */
    IDENTITY(false, false, false),
    /** Exchanges left and right. */
    MIRROR_LEFT_RIGHT(false, true, false),
    /** Exchanges top and bottom. */
    MIRROR_TOP_BOTTOM(false, false, true),
    /** Turns the board upside down. */
    HALF_TURN(false, true, true),
    /** Mirrors in the diagonal through a1. */
    MIRROR_DIAGONAL(true, false, false),
    /** A quarter turn to the left. */
    ANTICLOCKWISE(true, true, false),
    /** A quarter turn to the right. */
    CLOCKWISE(true, false, true),
    /** Mirrors in the diagonal that misses a1. */
    MIRROR_ANTIDIAGONAL(true, true, true);

    /** All eight, in order. */
    public static final List<Symmetry> ALL = List.of(values());

    private final boolean transposes;
    private final boolean flipsColumns;
    private final boolean flipsRows;

    /** It transposes first, and then flips. */
    Symmetry(boolean transposes, boolean flipsColumns, boolean flipsRows) {
        this.transposes = transposes;
        this.flipsColumns = flipsColumns;
        this.flipsRows = flipsRows;
    }

    /** Where the point goes on a board of that size. A size of 1 turns offsets about (0, 0). */
    public Point apply(Point point, int size) {
        return new Point(column(point.column(), point.row(), size), row(point.column(), point.row(), size));
    }

    /** The same move on the turned board. */
    public Move apply(Move move, int size) {
        return new Move(move.colour(), move.point().map(point -> apply(point, size)));
    }

    /** The turned board. */
    public Board apply(Board board) {
        Board turned = Board.empty(board.size());
        for (Colour colour : Colour.values()) {
            for (Point stone : board.stones(colour)) {
                turned = turned.with(apply(stone, board.size()), colour);
            }
        }
        return turned;
    }

    /** The one that undoes this. */
    public Symmetry inverse() {
        return transposes ? of(true, flipsRows, flipsColumns) : this;
    }

    /** The one that does this and then the next. */
    public Symmetry then(Symmetry next) {
        return of(
                transposes != next.transposes,
                next.flipsColumns != (next.transposes ? flipsRows : flipsColumns),
                next.flipsRows != (next.transposes ? flipsColumns : flipsRows));
    }

    int column(int column, int row, int size) {
        int from = transposes ? row : column;
        return flipsColumns ? size - 1 - from : from;
    }

    int row(int column, int row, int size) {
        int from = transposes ? column : row;
        return flipsRows ? size - 1 - from : from;
    }

    private static Symmetry of(boolean transposes, boolean flipsColumns, boolean flipsRows) {
        return ALL.get((transposes ? 4 : 0) + (flipsRows ? 2 : 0) + (flipsColumns ? 1 : 0));
    }
}
