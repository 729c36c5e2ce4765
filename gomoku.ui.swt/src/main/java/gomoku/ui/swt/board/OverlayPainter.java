package gomoku.ui.swt.board;

import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.record.Mark;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Lettering;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.model.Overlay;
import gomoku.ui.swt.model.Scene;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;

/** Draws the study board's signs over a scene, and the evaluation bar beside the slab. */
final class OverlayPainter {
    private static final int BAR_WIDTH = 8;
    private static final int BAR_GAP = 6;

    private final GC gc;
    private final Geometry geometry;
    private final Fonts fonts;
    private final Signs signs;

    OverlayPainter(GC gc, Geometry geometry, Fonts fonts) {
        this.gc = gc;
        this.geometry = geometry;
        this.fonts = fonts;
        signs = new Signs(gc, geometry, fonts);
    }

    void paint(Overlay overlay, Scene scene) {
        overlay.threats().forEach(this::threat);
        for (int rank = 0; rank < overlay.candidates().size(); rank++) {
            candidate(overlay.candidates().get(rank), rank == 0);
        }
        Set<Point> covered = Stream.concat(
                        overlay.candidates().stream().map(Overlay.Candidate::point),
                        scene.marks().stream().map(Mark::point))
                .collect(Collectors.toSet());
        for (int index = 0; index < overlay.next().size(); index++) {
            Move move = overlay.next().get(index);
            Point point = move.point().orElseThrow();
            Color ink = move.colour() == Colour.BLACK ? Palette.ON_WHITE : Palette.ON_BLACK;
            if (covered.contains(point)) {
                signs.ring(point, 0.46, ink);
            } else {
                gc.setAlpha(index == 0 ? 235 : 170);
                signs.dot(point, index == 0 ? 0.2 : 0.15, ink);
                gc.setAlpha(255);
            }
        }
        overlay.fault().ifPresent(this::fault);
        if (overlay.hasBar()) {
            bar(overlay.blackWinRate());
        }
    }

    private void threat(List<Point> stones) {
        Color ink = stones.size() > 3 ? Palette.MARKER : Palette.AREA;
        gc.setAlpha(190);
        signs.line(stones.get(0), stones.get(stones.size() - 1), ink);
        gc.setAlpha(255);
    }

    private void candidate(Overlay.Candidate candidate, boolean best) {
        signs.dot(candidate.point(), 0.44, best ? Palette.GUIDE : Palette.RUNNER_UP);
        String text = candidate.text();
        gc.setFont(fonts.fitting(geometry.cell() * (text.length() > 3 ? 0.25 : 0.31), best ? SWT.BOLD : SWT.NORMAL));
        gc.setForeground(best ? Palette.ON_BLACK : Palette.ON_WHITE);
        Lettering.drawCentred(gc, text, geometry.x(candidate.point()), geometry.y(candidate.point()));
    }

    private void fault(Point stone) {
        int radius = geometry.part(0.23);
        int x = geometry.x(stone) + geometry.part(0.36);
        int y = geometry.y(stone) - geometry.part(0.36);
        gc.setBackground(Palette.FOUL);
        gc.fillOval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
        gc.setFont(fonts.fitting(1.5 * radius, SWT.BOLD));
        gc.setForeground(Palette.ON_BLACK);
        Lettering.drawCentred(gc, "?", x, y);
    }

    /** Black's share grows from the bottom. The bar is grey until something is known. */
    private void bar(OptionalDouble blackWinRate) {
        int x = geometry.left() - geometry.border() - BAR_GAP - BAR_WIDTH;
        int top = geometry.top() - geometry.border();
        int height = geometry.span() + 2 * geometry.border();
        gc.setBackground(Palette.faintInk());
        gc.fillRectangle(x - 1, top, BAR_WIDTH + 2, height);
        blackWinRate.ifPresent(rate -> {
            int white = (int) Math.round((1 - rate) * (height - 2));
            gc.setBackground(Palette.ON_BLACK);
            gc.fillRectangle(x, top + 1, BAR_WIDTH, white);
            gc.setBackground(Palette.SLATE);
            gc.fillRectangle(x, top + 1 + white, BAR_WIDTH, height - 2 - white);
        });
        gc.setBackground(Palette.AREA);
        gc.fillRectangle(x - 1, top + height / 2 - 1, BAR_WIDTH + 2, 2);
    }
}
