package gomoku.ui.swt.kit;

import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;

/** Pixels that are computed one by one, and so are sharp at any size and scaling. */
final class Pixels {
    private static final PaletteData RGB = new PaletteData(0xFF0000, 0xFF00, 0xFF);

    private final ImageData data;

    Pixels(int side, boolean translucent) {
        data = new ImageData(side, side, 24, RGB);
        if (translucent) {
            data.alphaData = new byte[side * side];
        }
    }

    /** Sets a pixel from channels that run from 0 to 255. */
    void set(int x, int y, double red, double green, double blue) {
        int at = y * data.bytesPerLine + 3 * x;
        data.data[at] = channel(red);
        data.data[at + 1] = channel(green);
        data.data[at + 2] = channel(blue);
    }

    void setOpacity(int x, int y, double opacity) {
        data.alphaData[y * data.width + x] = channel(255 * opacity);
    }

    ImageData data() {
        return data;
    }

    /** 0 below the first edge, 1 above the second, and a smooth rise between them. */
    static double ramp(double from, double to, double value) {
        double part = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return part * part * (3 - 2 * part);
    }

    private static byte channel(double value) {
        return (byte) (value <= 0 ? 0 : value >= 255 ? 255 : (int) (value + 0.5));
    }
}
