package gomoku.ui.swt.kit;

import gomoku.api.board.Colour;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The application's icon: two stones on a corner of the board. */
public final class AppIcon {
    private static final int[] SIDES = {16, 32, 48, 128};

    private AppIcon() {}

    /** Draws the icon in each size. This needs no display, so any thread may do it. */
    public static List<ImageData> render() {
        return Arrays.stream(SIDES).mapToObj(AppIcon::render).toList();
    }

    /** Gives the window the icon, unless it has closed. The pictures are disposed of with the display. */
    public static void putOn(Shell shell, List<ImageData> sizes) {
        if (shell.isDisposed()) {
            return;
        }
        Display display = shell.getDisplay();
        Image[] icons = sizes.stream().map(size -> new Image(display, size)).toArray(Image[]::new);
        shell.setImages(icons);
        display.disposeExec(() -> Stream.of(icons).forEach(Image::dispose));
    }

    private static ImageData render(int side) {
        int near = Math.round(side * 0.32f);
        int far = side - 1 - near;
        int reach = side / 3;
        ImageData black = Stones.render(Colour.BLACK, 2 * reach + 1, side * 0.225, 0);
        ImageData white = Stones.render(Colour.WHITE, 2 * reach + 1, side * 0.225, 0);
        Pixels raster = new Pixels(side, true);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int fromLine = Math.min(
                        Math.min(Math.abs(x - near), Math.abs(x - far)),
                        Math.min(Math.abs(y - near), Math.abs(y - far)));
                Color ground = fromLine <= side / 100 ? Palette.GRID : Palette.WOOD;
                double[] pixel = {ground.getRed(), ground.getGreen(), ground.getBlue()};
                cover(pixel, white, x - far + reach, y - near + reach);
                cover(pixel, black, x - near + reach, y - far + reach);
                raster.set(x, y, pixel[0], pixel[1], pixel[2]);
                double half = side / 2.0;
                raster.setOpacity(x, y, 0.5 - Wood.distanceOutside(x + 0.5 - half, y + 0.5 - half, half, side / 6.0));
            }
        }
        return raster.data();
    }

    private static void cover(double[] pixel, ImageData stone, int x, int y) {
        if (x >= 0 && y >= 0 && x < stone.width && y < stone.height) {
            double opacity = stone.getAlpha(x, y) / 255.0;
            for (int channel = 0; channel < pixel.length; channel++) {
                int value = (stone.getPixel(x, y) >> (16 - 8 * channel)) & 0xFF;
                pixel[channel] += opacity * (value - pixel[channel]);
            }
        }
    }
}
