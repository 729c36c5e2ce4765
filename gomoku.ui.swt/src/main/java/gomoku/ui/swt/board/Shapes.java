package gomoku.ui.swt.board;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.Mark;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;

/** The shapes that are drawn on points. Sizes are in cells, and each is centred on the middle of the point's pixel. */
final class Shapes {
    private static final int LONGEST_LABEL = 4;

    private final GC gc;
    private final BoardLayout geometry;
    private final Fonts fonts;

    Shapes(GC gc, BoardLayout geometry, Fonts fonts) {
        this.gc = gc;
        this.geometry = geometry;
        this.fonts = fonts;
    }

    void dot(Point point, double radius, Color colour) {
        Path path = circle(point, radius);
        gc.setBackground(colour);
        gc.fillPath(path);
        path.dispose();
    }

    void ring(Point point, double radius, Color colour) {
        stroke(circle(point, radius), colour);
    }

    void cross(Point point, Color colour) {
        Path path = new Path(gc.getDevice());
        float arm = pixels(0.19);
        for (int slope : new int[] {-1, 1}) {
            path.moveTo(x(point) - arm, y(point) - slope * arm);
            path.lineTo(x(point) + arm, y(point) + slope * arm);
        }
        stroke(path, colour);
    }

    /** A regular polygon that stands on one of its sides. */
    void polygon(Point point, int corners, Color colour) {
        Path path = new Path(gc.getDevice());
        for (int corner = 0; corner < corners; corner++) {
            double angle = Math.PI * (2 * corner + 1) / corners;
            float x = x(point) + pixels(0.29 * Math.sin(angle));
            float y = y(point) + pixels(0.29 * Math.cos(angle));
            if (corner == 0) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        path.close();
        stroke(path, colour);
    }

    void line(Point from, Point to, Color colour) {
        stripe(from, to, 1, 0.09, colour);
    }

    /** A line with round ends that goes that part of the way. */
    void stripe(Point from, Point to, double part, double halfWidth, Color colour) {
        Path path = new Path(gc.getDevice());
        path.moveTo(x(from), y(from));
        path.lineTo(x(from) + (float) part * (x(to) - x(from)), y(from) + (float) part * (y(to) - y(from)));
        stroke(path, colour, halfWidth);
    }

    /** The four corners of a cell: where the keyboard points. */
    void brackets(Point point) {
        Path path = new Path(gc.getDevice());
        for (int across : new int[] {-1, 1}) {
            for (int down : new int[] {-1, 1}) {
                path.moveTo(x(point) + across * pixels(0.5), y(point) + down * pixels(0.26));
                path.lineTo(x(point) + across * pixels(0.5), y(point) + down * pixels(0.5));
                path.lineTo(x(point) + across * pixels(0.26), y(point) + down * pixels(0.5));
            }
        }
        stroke(path, Palette.GUIDE);
    }

    void text(Point point, String text, Color colour, int weight) {
        String shown = Labels.start(text, LONGEST_LABEL);
        gc.setFont(fonts.fitting(pixels(shown.length() > 2 ? 0.33 : 0.42), weight));
        gc.setForeground(colour);
        Labels.drawCentred(gc, shown, geometry.x(point), geometry.y(point));
    }

    /** A record's mark, in the ink that shows on whatever stands there. */
    void mark(Mark mark, Board board) {
        Point point = mark.point();
        if (!board.contains(point)) {
            return;
        }
        Color ink = inkOn(board, point);
        switch (mark.shape()) {
            case SQUARE -> polygon(point, 4, ink);
            case TRIANGLE -> polygon(point, 3, ink);
            case CROSS -> cross(point, ink);
            case LABEL -> {
                if (board.isVacant(point)) {
                    dot(point, 0.36, Palette.WOOD);
                }
                text(point, mark.text(), ink, SWT.BOLD);
            }
            default -> ring(point, 0.24, ink);
        }
    }

    static Color inkOn(Board board, Point point) {
        return board.holds(point, Colour.BLACK) ? Palette.ON_BLACK : Palette.ON_WHITE;
    }

    private Path circle(Point point, double radius) {
        float reach = Math.max(1.5f, pixels(radius));
        Path path = new Path(gc.getDevice());
        path.addArc(x(point) - reach, y(point) - reach, 2 * reach, 2 * reach, 0, 360);
        path.close();
        return path;
    }

    private void stroke(Path path, Color colour) {
        stroke(path, colour, 0.035);
    }

    private void stroke(Path path, Color colour, double halfWidth) {
        // SWT shifts lines of odd width by half a pixel, which would put them off centre.
        gc.setLineWidth(2 * geometry.part(halfWidth));
        gc.setLineCap(SWT.CAP_ROUND);
        gc.setLineJoin(SWT.JOIN_ROUND);
        gc.setForeground(colour);
        gc.drawPath(path);
        path.dispose();
    }

    private float x(Point point) {
        return geometry.x(point) + 0.5f;
    }

    private float y(Point point) {
        return geometry.y(point) + 0.5f;
    }

    private float pixels(double cells) {
        return (float) (cells * geometry.cell());
    }
}
