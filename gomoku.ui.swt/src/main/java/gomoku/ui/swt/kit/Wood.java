package gomoku.ui.swt.kit;

import java.util.Random;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;

/** The slab under the grid: straight-grained wood with rounded corners, lying on the table in its own shadow. */
public final class Wood {
    private static final int GRAIN_SAMPLES = 8192;
    private static final long SEED = 15;

    private Wood() {}

    /** A square picture with the slab inside a margin. It takes a while, and any thread may make it. */
    public static Image picture(Device device, int side, int margin, Color table) {
        return new Image(device, (ImageDataProvider)
                zoom -> render(Math.round(side * zoom / 100f), margin * zoom / 100.0, table));
    }

    private static ImageData render(int side, double margin, Color ground) {
        Random random = new Random(SEED);
        double[] grain =
                noise(random, GRAIN_SAMPLES, new int[] {7, 23, 90, 260, 620}, new double[] {3, 2.2, 2.6, 3.4, 3});
        double[] sway = noise(random, side, new int[] {2, 5}, new double[] {26, 7});
        double[] otherSway = noise(random, side, new int[] {3, 7}, new double[] {20, 5});
        double[] blend = noise(random, side, new int[] {4}, new double[] {1});
        Pixels raster = new Pixels(side, false);
        double half = side / 2.0 - margin;
        double corner = Math.max(2, half / 55);
        double bevel = Math.max(1.5, half / 130);
        double tableRed = ground.getRed();
        double tableGreen = ground.getGreen();
        double tableBlue = ground.getBlue();
        for (int y = 0; y < side; y++) {
            double down = y + 0.5 - side / 2.0;
            for (int x = 0; x < side; x++) {
                double across = x + 0.5 - side / 2.0;
                // The fibres run from top to bottom, and wander a little on the way.
                double fibre = GRAIN_SAMPLES * (0.05 + 0.9 * x / side) + sway[y] + otherSway[y] * blend[x];
                double light = grain[(int) fibre]
                        - 5 * (across + down) / half
                        - 4 * (across * across + down * down) / (half * half);
                double outside = distanceOutside(across, down, half, corner);
                if (outside < -bevel) {
                    raster.set(x, y, red(light), green(light), blue(light));
                    continue;
                }
                light += Pixels.ramp(-bevel, 0, outside) * (across + down < 0 ? 20 : -42);
                double slab = Math.max(0, Math.min(1, 0.5 - outside));
                double beyondShadow = distanceOutside(across, down - margin / 4, half, corner);
                double table = (1 - slab) * (1 - 0.42 * Pixels.ramp(margin * 0.75, -margin / 2, beyondShadow));
                raster.set(
                        x,
                        y,
                        slab * red(light) + table * tableRed,
                        slab * green(light) + table * tableGreen,
                        slab * blue(light) + table * tableBlue);
            }
        }
        return raster.data();
    }

    private static double red(double light) {
        return 230 + 0.85 * light;
    }

    private static double green(double light) {
        return 186 + 1.1 * light;
    }

    private static double blue(double light) {
        return 116 + 1.3 * light;
    }

    /** How far a point lies outside a rounded square around the origin; below zero inside it. */
    static double distanceOutside(double across, double down, double half, double corner) {
        double x = Math.abs(across) - half + corner;
        double y = Math.abs(down) - half + corner;
        return (x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y)) - corner;
    }

    /** A sum of smooth random curves, each with so many bends and of such a height. */
    private static double[] noise(Random random, int length, int[] bends, double[] heights) {
        double[] sum = new double[length];
        for (int curve = 0; curve < bends.length; curve++) {
            double[] knots = random.doubles(bends[curve] + 1L, -1, 1).toArray();
            for (int i = 0; i < length; i++) {
                double place = (double) i * bends[curve] / length;
                int knot = (int) place;
                sum[i] += heights[curve]
                        * (knots[knot] + (knots[knot + 1] - knots[knot]) * Pixels.ramp(0, 1, place - knot));
            }
        }
        return sum;
    }
}
