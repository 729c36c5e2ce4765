package gomoku.ui.swt.kit;

import gomoku.api.board.Colour;
import org.eclipse.swt.graphics.Device;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;

/** Pictures of a black and a white stone of one size, lit from the upper left and casting a soft shadow. */
public final class Stones implements AutoCloseable {
    /** How far the picture reaches from its centre, in radii; the shadow needs the room. */
    private static final double REACH = 1.45;

    /** How much larger a stone looks as it begins to fall. */
    private static final double NEARER = 0.4;

    private final int reach;
    private final Image black;
    private final Image white;

    public Stones(Device device, double diameter) {
        this(device, diameter, false);
    }

    /** Stones for the side panel, where a black one needs a light rim if the theme is dark. */
    public static Stones onPaper(Device device, double diameter) {
        return new Stones(device, diameter, Palette.isDark());
    }

    private Stones(Device device, double diameter, boolean rimmed) {
        reach = (int) Math.ceil(diameter / 2 * REACH);
        black = picture(device, Colour.BLACK, diameter, rimmed);
        white = picture(device, Colour.WHITE, diameter, false);
    }

    /** Draws a stone around the middle of that pixel, which is where the grid's lines cross. */
    public void draw(GC gc, Colour colour, int x, int y) {
        gc.drawImage(colour == Colour.BLACK ? black : white, x - reach, y - reach);
    }

    /** Draws a stone on its way down, from 0, where it is high and unseen, to 1, where it lies. */
    public void drawLanding(GC gc, Colour colour, int x, int y, double landed) {
        if (landed >= 1) {
            draw(gc, colour, x, y);
            return;
        }
        int near = (int) Math.round(reach * (1 + NEARER * (1 - landed)));
        gc.setAlpha((int) (255 * landed));
        gc.drawImage(colour == Colour.BLACK ? black : white, x - near, y - near, 2 * near + 1, 2 * near + 1);
        gc.setAlpha(255);
    }

    /** Draws the stone that could be there. */
    public void drawGhost(GC gc, Colour colour, int x, int y) {
        gc.setAlpha(colour == Colour.BLACK ? 125 : 165);
        draw(gc, colour, x, y);
        gc.setAlpha(255);
    }

    private Image picture(Device device, Colour colour, double diameter, boolean rimmed) {
        int side = 2 * reach + 1;
        return new Image(device, (ImageDataProvider) zoom ->
                render(colour, Math.round(side * zoom / 100f), diameter * zoom / 200, rimmed ? zoom / 100.0 : 0));
    }

    /** The side, the radius and the width of the light rim are in pixels. */
    static ImageData render(Colour colour, int side, double radius, double rim) {
        Pixels raster = new Pixels(side, true);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double across = (x + 0.5 - side / 2.0) / radius;
                double down = (y + 0.5 - side / 2.0) / radius;
                double stone = Math.max(0, Math.min(1, (1 - length(across, down)) * radius + 0.5));
                double shadow = 0.46 * Pixels.ramp(1.24, 0.72, length(across - 0.09, down - 0.15));
                double opacity = stone + shadow * (1 - stone);
                double share = opacity == 0 ? 0 : stone / opacity;
                double grey = stone == 0 ? 0 : colour == Colour.BLACK ? slate(across, down) : shell(across, down);
                if (rim > 0) {
                    grey += 125 * Pixels.ramp(radius - rim - 0.6, radius - rim + 0.4, length(across, down) * radius);
                }
                double warmth = colour == Colour.BLACK ? -2 : 2 + (255 - grey) * 0.09;
                raster.set(
                        x,
                        y,
                        share * (grey + warmth / 2) + (1 - share) * 40,
                        share * grey + (1 - share) * 22,
                        share * (grey - warmth) + (1 - share) * 6);
                raster.setOpacity(x, y, opacity);
            }
        }
        return raster.data();
    }

    /** Matt black, with a broad sheen and a little light thrown back from the board. */
    private static double slate(double across, double down) {
        double fromLight = length(across + 0.34, down + 0.42);
        double sheen = 46 * Pixels.ramp(1.15, 0, fromLight) + 52 * Math.exp(-9 * fromLight * fromLight);
        double thrownBack = 16 * Pixels.ramp(0.6, 1, length(across, down)) * Pixels.ramp(1.1, 1.55, fromLight);
        return 14 + sheen + thrownBack;
    }

    /** Soft white, turning away into shade at the far edge. */
    private static double shell(double across, double down) {
        double fromLight = length(across + 0.3, down + 0.38);
        return 254 - 50 * Pixels.ramp(0.2, 1.6, fromLight) - 20 * Pixels.ramp(0.8, 1.05, length(across, down));
    }

    private static double length(double across, double down) {
        return Math.sqrt(across * across + down * down);
    }

    @Override
    public void close() {
        black.dispose();
        white.dispose();
    }
}
