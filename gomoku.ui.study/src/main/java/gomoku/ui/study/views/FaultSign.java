package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.study.Review;
import gomoku.ui.swt.kit.Palette;
import org.eclipse.swt.graphics.GC;

/** The sign and the name of each kind of remark. The signs differ in shape as well as in colour. */
final class FaultSign {
    private FaultSign() {}

    static String nameOf(Review.Kind kind) {
        return switch (kind) {
            case MISTAKE -> tr("mistake");
            case MISSED_WIN -> tr("missed win");
            case LOSING_MOVE -> tr("losing move");
        };
    }

    /** A disc, a diamond or a triangle around that place. */
    static void draw(GC gc, Review.Kind kind, int x, int y) {
        switch (kind) {
            case MISTAKE -> {
                gc.setBackground(Palette.CAUTION);
                gc.fillOval(x - 4, y - 4, 9, 9);
            }
            case MISSED_WIN -> {
                gc.setBackground(Palette.CHANCE);
                gc.fillPolygon(new int[] {x, y - 6, x + 6, y, x, y + 6, x - 6, y});
            }
            case LOSING_MOVE -> {
                gc.setBackground(Palette.MARKER);
                gc.fillPolygon(new int[] {x - 6, y - 5, x + 7, y - 5, x, y + 6});
            }
        }
    }
}
