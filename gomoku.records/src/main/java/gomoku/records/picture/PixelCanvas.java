package gomoku.records.picture;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * A canvas of pixels. A pixel's distance from a shape's edge tells how much of it is covered. Java 2D would do as
 * well, but it looks for a display, and on macOS it contends with SWT for the main thread.
 */
final class PixelCanvas implements Canvas {
    private final int side;
    private final int[] pixels;

    PixelCanvas(int side) {
        this.side = side;
        this.pixels = new int[side * side];
    }

    int side() {
        return side;
    }

    int pixel(int x, int y) {
        return pixels[y * side + x];
    }

    @Override
    public void background(int from, int to) {
        Arrays.setAll(pixels, index -> Colours.mix(from, to, (index % side + index / side + 1) / (2.0 * side)));
    }

    @Override
    public void disc(Spot centre, double radius, int colour) {
        paint(centre, centre, radius, at -> radius + 0.5 - distance(at, centre), at -> colour);
    }

    @Override
    public void ball(Spot centre, double radius, Shading shading) {
        Spot light = centre.plus(-Shading.LIGHT_OFFSET * radius, -Shading.LIGHT_OFFSET * radius);
        paint(
                centre,
                centre,
                radius,
                at -> radius + 0.5 - distance(at, centre),
                at -> Colours.mix(shading.lit(), shading.shaded(), distance(at, light) / (Shading.REACH * radius)));
    }

    @Override
    public void shadow(Spot centre, double radius) {
        paint(
                centre,
                centre,
                radius,
                at -> SHADOW_OPACITY * Math.min(1, (1 - distance(at, centre) / radius) / SHADOW_BLUR),
                at -> 0);
    }

    @Override
    public void strokes(List<List<Spot>> paths, double width, int colour) {
        for (List<Spot> path : paths) {
            DoubleSummaryStatistics x = path.stream().mapToDouble(Spot::x).summaryStatistics();
            DoubleSummaryStatistics y = path.stream().mapToDouble(Spot::y).summaryStatistics();
            Spot least = new Spot(x.getMin(), y.getMin());
            paint(
                    least,
                    new Spot(x.getMax(), y.getMax()),
                    width,
                    at -> width / 2 + 0.5 - distance(at, path),
                    at -> colour);
        }
    }

    @Override
    public boolean foreignText(String text, Spot centre, double height, int colour) {
        return false;
    }

    /** Lays a colour over the pixels in and around a box, as far as each is covered. */
    private void paint(Spot least, Spot most, double around, ToDoubleFunction<Spot> cover, ToIntFunction<Spot> colour) {
        for (int y = bound(least.y() - around - 1); y < bound(most.y() + around + 2); y++) {
            for (int x = bound(least.x() - around - 1); x < bound(most.x() + around + 2); x++) {
                Spot middle = new Spot(x + 0.5, y + 0.5);
                double covered = cover.applyAsDouble(middle);
                if (covered > 0) {
                    pixels[y * side + x] = Colours.mix(pixel(x, y), colour.applyAsInt(middle), covered);
                }
            }
        }
    }

    private int bound(double coordinate) {
        return (int) Math.max(0, Math.min(side, coordinate));
    }

    private static double distance(Spot at, List<Spot> path) {
        double nearest = distance(at, path.get(0));
        for (int i = 1; i < path.size(); i++) {
            Spot from = path.get(i - 1);
            double dx = path.get(i).x() - from.x();
            double dy = path.get(i).y() - from.y();
            double along = ((at.x() - from.x()) * dx + (at.y() - from.y()) * dy) / Math.max(1e-9, dx * dx + dy * dy);
            double part = Math.max(0, Math.min(1, along));
            nearest = Math.min(nearest, distance(at, from.plus(part * dx, part * dy)));
        }
        return nearest;
    }

    private static double distance(Spot one, Spot other) {
        double dx = one.x() - other.x();
        double dy = one.y() - other.y();
        return Math.sqrt(dx * dx + dy * dy);
    }
}
