package gomoku.ui.swt.board;

import gomoku.api.board.Point;
import java.util.Optional;

/**
 * Where the slab and the points lie in the room there is. Cells are whole pixels, so that the lines are crisp.
 *
 * @param left the x of the first column
 * @param top the y of the highest row
 * @param border the wood between the outer lines and the edge
 */
record BoardLayout(int size, int cell, int left, int top, int border) {
    /** The table that stays free around the slab, for its shadow. */
    static final int MARGIN = 18;

    static BoardLayout fitting(int width, int height, int size, boolean coordinates) {
        int room = Math.min(width, height) - 2 * MARGIN;
        double borderInCells = coordinates ? 0.62 + size * 0.032 : 0.75;
        int cell = Math.max(4, (int) (room / (size - 1 + 2 * borderInCells)));
        int grid = cell * (size - 1) + 1;
        return new BoardLayout(
                size, cell, (width - grid) / 2, (height - grid) / 2, Math.max(cell / 2, (room - grid) / 2));
    }

    int x(Point point) {
        return left + point.column() * cell;
    }

    int y(Point point) {
        return top + (size - 1 - point.row()) * cell;
    }

    /** The length of a line. */
    int span() {
        return cell * (size - 1) + 1;
    }

    /** The side of the slab with its margin. */
    int pictureSide() {
        return span() + 2 * (border + MARGIN);
    }

    /** A part of a cell, in pixels and at least one. */
    int part(double fraction) {
        return Math.max(1, (int) Math.round(cell * fraction));
    }

    Optional<Point> pointAt(int x, int y) {
        int column = Math.floorDiv(x - left + cell / 2, cell);
        int row = size - 1 - Math.floorDiv(y - top + cell / 2, cell);
        return column >= 0 && column < size && row >= 0 && row < size
                ? Optional.of(new Point(column, row))
                : Optional.empty();
    }
}
