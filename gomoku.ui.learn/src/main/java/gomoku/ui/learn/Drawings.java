package gomoku.ui.learn;

import gomoku.api.board.Colour;
import gomoku.ui.learn.course.Lesson.Illustration;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import org.eclipse.swt.graphics.GC;

/** The stars, and the little pictures of shapes. */
final class Drawings {
    private static final int CORNERS = 10;
    private static final double WAIST = 0.48;

    private Drawings() {}

    /** Gold if it has been earned, and else an outline. */
    static void star(GC gc, int x, int y, double radius, boolean earned) {
        int[] outline = new int[2 * CORNERS];
        for (int corner = 0; corner < CORNERS; corner++) {
            double reach = corner % 2 == 0 ? radius : WAIST * radius;
            double angle = 2 * Math.PI * corner / CORNERS;
            outline[2 * corner] = (int) Math.round(x + reach * Math.sin(angle));
            outline[2 * corner + 1] = (int) Math.round(y - reach * Math.cos(angle));
        }
        gc.setBackground(earned ? Palette.CAUTION : Palette.wash());
        gc.fillPolygon(outline);
        gc.setForeground(earned ? Palette.CAUTION : Palette.twig());
        gc.setLineWidth(1);
        gc.drawPolygon(outline);
    }

    /** A strip of board whose cells are so large, with the shape's name beside it. */
    static void illustration(GC gc, Illustration picture, Stones stones, int top, int cell, int width) {
        String points = picture.points();
        int length = points.length() * cell;
        int middle = top + cell / 2;
        gc.setBackground(Palette.WOOD);
        gc.fillRoundRectangle(0, top, length, cell, cell / 3, cell / 3);
        gc.setForeground(Palette.GRID);
        gc.drawLine(0, middle, length - 1, middle);
        for (int at = 0; at < points.length(); at++) {
            int x = at * cell + cell / 2;
            gc.drawLine(x, top, x, top + cell - 1);
            if (points.charAt(at) != '.') {
                stones.draw(gc, points.charAt(at) == 'X' ? Colour.BLACK : Colour.WHITE, x, middle);
            }
        }
        gc.setForeground(Palette.ink());
        int left = length + cell / 3;
        Labels.draw(gc, picture.shape().title().toString(), left, middle, width - left);
    }
}
