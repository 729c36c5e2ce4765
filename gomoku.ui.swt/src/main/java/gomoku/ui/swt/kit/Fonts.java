package gomoku.ui.swt.kit;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** The system's font in other sizes and weights. Each is made once, and lasts as long as the display. */
public final class Fonts {
    private record Style(int points, int weight) {}

    private static final double POINTS_PER_INCH = 72;

    private final Display display;
    private final FontData system;
    private final int lineHeight;
    private final Map<Style, Font> made = new HashMap<>();

    private Fonts(Display display) {
        this.display = display;
        system = display.getSystemFont().getFontData()[0];
        lineHeight = extent(display, "Ag").y;
        display.disposeExec(() -> made.values().forEach(Font::dispose));
    }

    public static Fonts of(Widget widget) {
        Display display = widget.getDisplay();
        if (display.getData(Fonts.class.getName()) instanceof Fonts fonts) {
            return fonts;
        }
        Fonts fonts = new Fonts(display);
        display.setData(Fonts.class.getName(), fonts);
        return fonts;
    }

    /** The size of the system's font in pixels, by which the window's parts are measured. */
    public int em() {
        return Math.max(13, (int) Math.round(system.getHeight() * display.getDPI().y / POINTS_PER_INCH));
    }

    public int lineHeight() {
        return lineHeight;
    }

    public int widthOf(String text) {
        return extent(display, text).x;
    }

    private static Point extent(Display display, String text) {
        GC gc = new GC(display);
        try {
            return gc.stringExtent(text);
        } finally {
            gc.dispose();
        }
    }

    public Font title() {
        return font(system.getHeight() + 5, SWT.BOLD);
    }

    public Font clock() {
        return font(system.getHeight() + 6, SWT.NORMAL);
    }

    public Font strong() {
        return font(system.getHeight() + 1, SWT.BOLD);
    }

    public Font bold() {
        return font(system.getHeight(), SWT.BOLD);
    }

    public Font plain() {
        return font(system.getHeight(), SWT.NORMAL);
    }

    public Font small() {
        return font(system.getHeight() - 1, SWT.NORMAL);
    }

    /** A font whose letters are about this tall, for text that grows with the board. */
    public Font fitting(double pixels, int weight) {
        return font((int) Math.round(pixels * POINTS_PER_INCH / display.getDPI().y), weight);
    }

    private Font font(int points, int weight) {
        return made.computeIfAbsent(
                new Style(Math.max(4, points), weight),
                style -> new Font(display, system.getName(), style.points(), style.weight()));
    }
}
