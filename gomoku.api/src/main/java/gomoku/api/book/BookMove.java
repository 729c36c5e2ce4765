package gomoku.api.book;

import gomoku.api.board.Point;

/** A move of the {@link EngineBook}. */
public final class BookMove {
    private final Point point;
    private final double winRate;

    /** A move with its {@link #winRate()}. */
    public BookMove(Point point, double winRate) {
        this.point = point;
        this.winRate = winRate;
    }

    /** Where the stone goes. */
    public Point point() {
        return point;
    }

    /** The expected result of the side that makes the move, from 0 to 1, if play is free after it. */
    public double winRate() {
        return winRate;
    }

    @Override
    public String toString() {
        return point + " " + winRate;
    }
}
