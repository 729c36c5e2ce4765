package gomoku.ui.swt.board;

import gomoku.api.board.Board;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.ui.Overlay;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** Draws a scene on the wood, once. It skips the points that lie outside the part to be drawn. */
final class BoardPainter {
    /** The radius, in cells, of a ring on the edge of a stone. */
    private static final double RIM = 0.45;

    private static final int EDGE = 2;

    private final GC gc;
    private final BoardLayout geometry;
    private final Rendering scene;
    private final BoardMotion motion;
    private final Stones stones;
    private final Fonts fonts;
    private final Shapes shapes;
    private final Rectangle damaged;

    BoardPainter(GC gc, BoardLayout geometry, Rendering scene, BoardMotion motion, Stones stones, Fonts fonts) {
        this.motion = motion;
        this.gc = gc;
        this.geometry = geometry;
        this.scene = scene;
        this.stones = stones;
        this.fonts = fonts;
        shapes = new Shapes(gc, geometry, fonts);
        damaged = gc.getClipping();
    }

    void paint(List<Overlay> overlays, Optional<Point> pointer, boolean keyboard) {
        OverlayPainter overlayPainter = new OverlayPainter(gc, geometry, scene, stones, fonts);
        area();
        overlayPainter.paintBeneathStones(overlays);
        grid();
        if (scene.coordinates()) {
            coordinates();
        }
        winningLine((from, to) -> {
            shapes.stripe(from, to, motion.line(), 0.64, Palette.MARKER);
            shapes.stripe(from, to, motion.line(), 0.56, Palette.GLOW);
        });
        stones();
        if (scene.labels().isEmpty()) {
            winningLine((from, to) -> shapes.stripe(from, to, motion.line(), 0.05, Palette.MARKER));
        }
        pointer.filter(scene.playable()::contains).ifPresent(this::ghost);
        offers();
        scene.forbidden().keySet().forEach(point -> shapes.cross(point, Palette.FOUL));
        scene.outcome()
                .filter(outcome -> outcome.reason() != Outcome.Reason.LINE)
                .map(Outcome::points)
                .orElse(List.of())
                .forEach(point -> shapes.ring(point, RIM, Palette.MARKER));
        numbers();
        scene.marks().stream()
                .filter(mark -> isDamaged(mark.point()))
                .forEach(mark -> shapes.mark(mark, scene.board()));
        lastMove();
        overlayPainter.paintOverStones(overlays);
        pointer.filter(point -> keyboard).ifPresent(shapes::brackets);
    }

    private void area() {
        int cell = geometry.cell();
        gc.setBackground(Palette.AREA);
        gc.setAlpha(95);
        for (Point point : scene.area()) {
            gc.fillRectangle(geometry.x(point) - cell / 2, geometry.y(point) - cell / 2, cell, cell);
        }
        gc.setAlpha(255);
        scene.area().forEach(this::edges);
    }

    /** Outlines the area, for those who cannot tell its tint from the wood. */
    private void edges(Point point) {
        int cell = geometry.cell();
        int x = geometry.x(point) - cell / 2;
        int y = geometry.y(point) - cell / 2;
        gc.setBackground(Palette.GUIDE);
        for (int side : new int[] {-1, 1}) {
            if (!scene.area().contains(point.plus(side, 0))) {
                gc.fillRectangle(side < 0 ? x : x + cell - EDGE, y, EDGE, cell);
            }
            if (!scene.area().contains(point.plus(0, side))) {
                gc.fillRectangle(x, side > 0 ? y : y + cell - EDGE, cell, EDGE);
            }
        }
    }

    private void grid() {
        int left = geometry.left();
        int top = geometry.top();
        int span = geometry.span();
        gc.setBackground(Palette.GRID);
        gc.setAlpha(185);
        for (int offset = geometry.cell(); offset < span - 1; offset += geometry.cell()) {
            gc.fillRectangle(left + offset, top, 1, span);
            gc.fillRectangle(left, top + offset, span, 1);
        }
        gc.setAlpha(255);
        gc.fillRectangle(left - 1, top - 1, span + 2, 2);
        gc.fillRectangle(left - 1, top + span - 1, span + 2, 2);
        gc.fillRectangle(left - 1, top, 2, span);
        gc.fillRectangle(left + span - 1, top, 2, span);
        Board.empty(geometry.size()).starPoints().forEach(star -> shapes.dot(star, 0.085, Palette.GRID));
    }

    private void coordinates() {
        int distance = (geometry.border() + geometry.part(0.42)) / 2;
        int last = geometry.span() - 1 + distance;
        gc.setFont(fonts.fitting(Math.min(geometry.cell() * 0.42, geometry.border() * 0.27), SWT.NORMAL));
        gc.setForeground(Palette.COORDINATES);
        for (int line = 0; line < geometry.size(); line++) {
            Point diagonal = new Point(line, line);
            String letter = diagonal.toString().substring(0, 1);
            String number = String.valueOf(line + 1);
            caption(letter, geometry.x(diagonal), geometry.top() - distance);
            caption(letter, geometry.x(diagonal), geometry.top() + last);
            caption(number, geometry.left() - distance, geometry.y(diagonal));
            caption(number, geometry.left() + last, geometry.y(diagonal));
        }
    }

    private void caption(String text, int x, int y) {
        if (isDamaged(x, y)) {
            Labels.drawCentred(gc, text, x, y);
        }
    }

    private void stones() {
        // Shadows fall to the lower right, so in this order none lands on a stone that is already drawn.
        for (int row = geometry.size() - 1; row >= 0; row--) {
            for (int column = 0; column < geometry.size(); column++) {
                Point point = new Point(column, row);
                scene.board()
                        .stoneAt(point)
                        .filter(colour -> isDamaged(point))
                        .ifPresent(colour -> stones.drawLanding(
                                gc, colour, geometry.x(point), geometry.y(point), motion.landed(point)));
            }
        }
    }

    private void ghost(Point point) {
        stones.drawGhost(gc, scene.position().toMove(), geometry.x(point), geometry.y(point));
    }

    private void offers() {
        for (Point offer : scene.offers()) {
            ghost(offer);
            shapes.ring(offer, 0.46, Palette.GUIDE);
        }
    }

    /** Hands over the two ends of the winning line, once it has begun to show. */
    private void winningLine(BiConsumer<Point, Point> drawing) {
        scene.outcome()
                .filter(outcome -> outcome.reason() == Outcome.Reason.LINE && motion.line() > 0)
                .map(Outcome::points)
                .filter(points -> points.size() > 1)
                .ifPresent(points -> drawing.accept(points.get(0), points.get(points.size() - 1)));
    }

    private void numbers() {
        scene.labels().forEach((point, number) -> {
            if (isDamaged(point) && !scene.board().isVacant(point) && !isMarked(point) && motion.landed(point) == 1) {
                boolean last = scene.lastMove().equals(Optional.of(point));
                shapes.text(point, number.toString(), Shapes.inkOn(scene.board(), point), last ? SWT.BOLD : SWT.NORMAL);
            }
        });
    }

    private void lastMove() {
        scene.lastMove().filter(point -> motion.landed(point) == 1).ifPresent(point -> {
            if (scene.labels().isEmpty() && !isMarked(point)) {
                shapes.dot(point, 0.12, Palette.MARKER);
            } else {
                shapes.ring(point, RIM, Palette.MARKER);
            }
        });
    }

    private boolean isMarked(Point point) {
        return scene.marks().stream().anyMatch(mark -> mark.point().equals(point));
    }

    private boolean isDamaged(Point point) {
        return isDamaged(geometry.x(point), geometry.y(point));
    }

    private boolean isDamaged(int x, int y) {
        int cell = geometry.cell();
        return damaged.intersects(x - cell, y - cell, 2 * cell, 2 * cell);
    }
}
