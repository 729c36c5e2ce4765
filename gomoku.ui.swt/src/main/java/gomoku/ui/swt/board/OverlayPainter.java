package gomoku.ui.swt.board;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.record.Mark;
import gomoku.api.ui.Overlay;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Stones;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;

/** Draws the overlays that bundles contribute. */
final class OverlayPainter {
    private static final int BAR_WIDTH = 8;
    private static final int BAR_GAP = 6;
    private static final int STRONGEST_SHADE = 170;
    private static final int LONGEST_LABEL = 5;

    private final GC gc;
    private final BoardLayout geometry;
    private final Rendering scene;
    private final Stones stones;
    private final Fonts fonts;
    private final Shapes shapes;

    OverlayPainter(GC gc, BoardLayout geometry, Rendering scene, Stones stones, Fonts fonts) {
        this.gc = gc;
        this.geometry = geometry;
        this.scene = scene;
        this.stones = stones;
        this.fonts = fonts;
        shapes = new Shapes(gc, geometry, fonts);
    }

    void paintBeneathStones(List<Overlay> overlays) {
        onBoard(overlays)
                .filter(overlay -> overlay.kind() == Overlay.Kind.SHADE)
                .forEach(this::shade);
    }

    void paintOverStones(List<Overlay> overlays) {
        Set<Point> lettered = Stream.concat(
                        overlays.stream()
                                .filter(overlay ->
                                        overlay.kind() == Overlay.Kind.LABEL || overlay.kind() == Overlay.Kind.MARK)
                                .map(OverlayPainter::point),
                        scene.marks().stream().map(Mark::point))
                .collect(Collectors.toSet());
        onBoard(overlays).forEach(overlay -> {
            switch (overlay.kind()) {
                case LABEL -> label(overlay);
                case BADGE -> badge(overlay);
                case MARK -> shapes.mark(overlay.mark().orElseThrow(), scene.board());
                case GHOST -> ghost(overlay);
                case NEXT_MOVE -> nextMove(overlay, lettered.contains(point(overlay)));
                case LINE ->
                    translucent(
                            190,
                            () -> shapes.line(point(overlay), overlay.points().get(1), fill(overlay)));
                case BAR -> bar(overlay.value());
                case SHADE -> {}
            }
        });
    }

    private Stream<Overlay> onBoard(List<Overlay> overlays) {
        return overlays.stream().filter(overlay -> overlay.points().stream().allMatch(scene.board()::contains));
    }

    private void shade(Overlay shade) {
        int cell = geometry.cell();
        gc.setBackground(fill(shade));
        translucent(
                (int) (STRONGEST_SHADE * shade.value().orElse(0)),
                () -> gc.fillRectangle(
                        geometry.x(point(shade)) - cell / 2, geometry.y(point(shade)) - cell / 2, cell, cell));
    }

    private void label(Overlay label) {
        Point point = point(label);
        String text = Labels.start(label.text(), LONGEST_LABEL);
        shapes.dot(point, 0.44, fill(label));
        int weight = label.tone() == Overlay.Tone.GOOD ? SWT.BOLD : SWT.NORMAL;
        int letters = text.replace(".", "").length();
        double height = letters > 4 ? 0.25 : letters > 3 ? 0.28 : letters > 2 ? 0.33 : 0.42;
        gc.setFont(fonts.fitting(geometry.cell() * height, weight));
        gc.setForeground(ink(label));
        Labels.drawCentred(gc, text, geometry.x(point), geometry.y(point));
    }

    private void badge(Overlay badge) {
        int radius = geometry.part(0.23);
        int x = geometry.x(point(badge)) + geometry.part(0.36);
        int y = geometry.y(point(badge)) - geometry.part(0.36);
        gc.setBackground(fill(badge));
        gc.fillOval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
        gc.setFont(fonts.fitting(1.5 * radius, SWT.BOLD));
        gc.setForeground(ink(badge));
        Labels.drawCentred(gc, Labels.start(badge.text(), 1), x, y);
    }

    private void ghost(Overlay ghost) {
        Point point = point(ghost);
        Colour colour = ghost.colour().orElseThrow();
        stones.drawGhost(gc, colour, geometry.x(point), geometry.y(point));
        shapes.text(point, ghost.text(), colour == Colour.BLACK ? Palette.ON_BLACK : Palette.ON_WHITE, SWT.BOLD);
    }

    private void nextMove(Overlay move, boolean lettered) {
        Color ink = move.colour().orElseThrow() == Colour.BLACK ? Palette.ON_WHITE : Palette.ON_BLACK;
        double weight = move.value().orElse(0);
        if (lettered) {
            shapes.ring(point(move), 0.46, ink);
        } else {
            translucent((int) (170 + 65 * weight), () -> shapes.dot(point(move), 0.15 + 0.05 * weight, ink));
        }
    }

    private void translucent(int alpha, Runnable drawing) {
        gc.setAlpha(alpha);
        drawing.run();
        gc.setAlpha(255);
    }

    private static Point point(Overlay overlay) {
        return overlay.points().get(0);
    }

    private static Color fill(Overlay overlay) {
        return switch (overlay.tone()) {
            case GOOD -> Palette.GUIDE;
            case FAIR -> Palette.RUNNER_UP;
            case CAUTION -> Palette.CAUTION;
            case BAD -> Palette.FOUL;
            case NEUTRAL -> Palette.CHANCE;
        };
    }

    private static Color ink(Overlay overlay) {
        return overlay.tone() == Overlay.Tone.GOOD || overlay.tone() == Overlay.Tone.BAD
                ? Palette.ON_BLACK
                : Palette.ON_WHITE;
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
