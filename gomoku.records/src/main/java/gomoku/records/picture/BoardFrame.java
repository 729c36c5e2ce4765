package gomoku.records.picture;

import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.picture.Diagram;
import gomoku.api.record.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The part of the board that a diagram shows: where its points lie, and its lines and coordinates. */
final class BoardFrame {
    static final double CELL = 60;

    private static final double MARGIN = 75;
    private static final double BARE_MARGIN = 42;

    /** How far a line goes on where the board is cut off. */
    private static final double OVERHANG = 0.4 * CELL;

    /** How far a line keeps from a point that has a mark. */
    private static final double GAP = 0.38 * CELL;

    /** The same beside a label of several letters, which a line would strike through. */
    private static final double WIDE_GAP = 0.5 * CELL;

    private final Diagram diagram;
    private final Board board;
    private final Point low;
    private final Point high;

    BoardFrame(Diagram diagram) {
        this.diagram = diagram;
        board = diagram.scene().position().board();
        low = diagram.lowerLeft();
        high = diagram.upperRight();
    }

    double width() {
        return nearMargin() + farMargin() + (high.column() - low.column()) * CELL;
    }

    double height() {
        return nearMargin() + farMargin() + (high.row() - low.row()) * CELL;
    }

    boolean shows(Point point) {
        return point.column() >= low.column()
                && point.column() <= high.column()
                && point.row() >= low.row()
                && point.row() <= high.row();
    }

    Canvas.Spot spot(Point point) {
        return new Canvas.Spot(
                nearMargin() + (point.column() - low.column()) * CELL, farMargin() + (high.row() - point.row()) * CELL);
    }

    Point pointAt(Canvas.Spot spot) {
        int column = low.column() + (int) Math.round((spot.x() - nearMargin()) / CELL);
        int row = high.row() - (int) Math.round((spot.y() - farMargin()) / CELL);
        return new Point(
                Math.max(low.column(), Math.min(high.column(), column)),
                Math.max(low.row(), Math.min(high.row(), row)));
    }

    /** Leaves the marked points free of lines. */
    void draw(Canvas canvas, Ink ink, Map<Point, Mark> marks) {
        for (int row = low.row(); row <= high.row(); row++) {
            drawLine(canvas, ink, new Point(low.column(), row), 1, 0, marks);
        }
        for (int column = low.column(); column <= high.column(); column++) {
            drawLine(canvas, ink, new Point(column, low.row()), 0, 1, marks);
        }
        board.starPoints().stream()
                .filter(star -> shows(star) && !marks.containsKey(star))
                .forEach(star -> canvas.disc(spot(star), 6, ink.grid));
        if (diagram.hasCoordinates()) {
            drawCoordinates(canvas, ink);
        }
    }

    private void drawLine(Canvas canvas, Ink ink, Point first, int right, int up, Map<Point, Mark> marks) {
        BiFunction<Point, Double, Canvas.Spot> along =
                (point, length) -> spot(point).plus(right * length, -up * length);
        List<List<Canvas.Spot>> pieces = new ArrayList<>();
        Canvas.Spot from = along.apply(first, board.contains(first.plus(-right, -up)) ? -OVERHANG : 0);
        for (Point at = first; shows(at); at = at.plus(right, up)) {
            Point next = at.plus(right, up);
            Mark mark = marks.get(at);
            if (mark != null) {
                double gap = right > 0 && mark.text().length() > 1 ? WIDE_GAP : GAP;
                if (board.contains(at.plus(-right, -up))) {
                    pieces.add(List.of(from, along.apply(at, -gap)));
                }
                from = along.apply(at, gap);
            }
            if (!shows(next) && (board.contains(next) || mark == null)) {
                pieces.add(List.of(from, along.apply(at, board.contains(next) ? OVERHANG : 0)));
            }
        }
        boolean edge = !board.contains(first.plus(up, right)) || !board.contains(first.plus(-up, -right));
        pieces.removeIf(piece -> piece.get(0).equals(piece.get(1)));
        canvas.strokes(pieces, edge ? 4 : 2, ink.grid);
    }

    /** On wood they stand on all four sides, as on the window's board, and in print on two. */
    private void drawCoordinates(Canvas canvas, Ink ink) {
        double inset = 0.36 * MARGIN;
        int sides = diagram.isBlackAndWhite() ? 1 : 2;
        double size = diagram.isBlackAndWhite() ? 21 : 17;
        for (int column = low.column(); column <= high.column(); column++) {
            for (double y : List.of(height() - inset, inset).subList(0, sides)) {
                Canvas.Spot at = new Canvas.Spot(spot(new Point(column, 0)).x(), y);
                StrokeFont.write(canvas, Character.toString('a' + column), at, size, CELL, ink.grid);
            }
        }
        for (int row = low.row(); row <= high.row(); row++) {
            for (double x : List.of(inset, width() - inset).subList(0, sides)) {
                Canvas.Spot at = new Canvas.Spot(x, spot(new Point(0, row)).y());
                StrokeFont.write(canvas, String.valueOf(row + 1), at, size, CELL, ink.grid);
            }
        }
    }

    /** On the left and below. */
    private double nearMargin() {
        return diagram.hasCoordinates() ? MARGIN : BARE_MARGIN;
    }

    private double farMargin() {
        return diagram.isBlackAndWhite() ? BARE_MARGIN : nearMargin();
    }
}
