package gomoku.records.picture;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * A canvas of pixels. A pixel's distance from a shape's edge tells how much of it is covered. Java 2D is used only
 * for text, since a server may lack its libraries.
 */
final class PixelCanvas implements Canvas {
    private final int width;
    private final int height;
    private final int[] pixels;

    PixelCanvas(int width, int height) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int pixel(int x, int y) {
        return pixels[y * width + x];
    }

    @Override
    public void background(int from, int to) {
        Arrays.setAll(pixels, index -> {
            int steps = index % width + index / width + 1;
            return Colours.mix(from, to, (double) steps / (width + height));
        });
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
    public void strokes(List<List<Spot>> paths, double weight, int colour) {
        for (List<Spot> path : paths) {
            DoubleSummaryStatistics x = path.stream().mapToDouble(Spot::x).summaryStatistics();
            DoubleSummaryStatistics y = path.stream().mapToDouble(Spot::y).summaryStatistics();
            Spot least = new Spot(x.getMin(), y.getMin());
            paint(
                    least,
                    new Spot(x.getMax(), y.getMax()),
                    weight,
                    at -> weight / 2 + 0.5 - distance(at, path),
                    at -> colour);
        }
    }

    @Override
    public void text(Lettering line, Spot start, int colour) {
        line.outline(start)
                .ifPresentOrElse(shape -> fill(shape, colour), () -> StrokeFont.substitute(this, line, start, colour));
    }

    private void fill(Shape shape, int colour) {
        BufferedImage mask = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = mask.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.fill(shape);
        graphics.dispose();
        Rectangle2D box = shape.getBounds2D();
        paint(
                new Spot(box.getMinX(), box.getMinY()),
                new Spot(box.getMaxX(), box.getMaxY()),
                0,
                at -> mask.getRaster().getSample((int) at.x(), (int) at.y(), 0) / 255.0,
                at -> colour);
    }

    /** Lays a colour over the pixels in and around a box, as far as each is covered. */
    private void paint(Spot least, Spot most, double around, ToDoubleFunction<Spot> cover, ToIntFunction<Spot> colour) {
        for (int y = bound(least.y() - around - 1, height); y < bound(most.y() + around + 2, height); y++) {
            for (int x = bound(least.x() - around - 1, width); x < bound(most.x() + around + 2, width); x++) {
                Spot middle = new Spot(x + 0.5, y + 0.5);
                double covered = cover.applyAsDouble(middle);
                if (covered > 0) {
                    pixels[y * width + x] = Colours.mix(pixel(x, y), colour.applyAsInt(middle), covered);
                }
            }
        }
    }

    private static int bound(double coordinate, int side) {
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
