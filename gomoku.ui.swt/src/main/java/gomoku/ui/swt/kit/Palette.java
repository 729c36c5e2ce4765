package gomoku.ui.swt.kit;

import org.eclipse.swt.graphics.Color;

/** The colours. Those of the board are constants; those of the table and the paper beside it follow the theme. */
public final class Palette {
    public static final Color WOOD = new Color(226, 181, 112);
    public static final Color GRID = new Color(88, 58, 24);
    public static final Color COORDINATES = new Color(104, 70, 30);
    public static final Color ON_BLACK = new Color(244, 240, 232);
    public static final Color ON_WHITE = new Color(42, 39, 35);
    public static final Color GUIDE = new Color(38, 112, 96);
    public static final Color FOUL = new Color(190, 48, 36);
    public static final Color AREA = new Color(70, 170, 140);
    public static final Color MARKER = new Color(226, 68, 46);
    public static final Color SLATE = new Color(12, 12, 14);
    public static final Color GRAPH = new Color(74, 70, 65);
    public static final Color CAUTION = new Color(232, 160, 32);
    public static final Color CHANCE = new Color(64, 140, 220);
    public static final Color RUNNER_UP = new Color(140, 200, 176);
    public static final Color GLOW = new Color(255, 244, 170);

    /** One for the process, as the toolkit's own theme is. Only the UI thread uses it. */
    private static boolean dark;

    private Palette() {}

    /** Widgets keep the colours that they were given, so they must be made anew after this. */
    public static void setDark(boolean wanted) {
        dark = wanted;
    }

    public static boolean isDark() {
        return dark;
    }

    /** Under the board. */
    public static Color table() {
        return dark ? new Color(27, 26, 25) : new Color(224, 218, 206);
    }

    /** Behind the side panel, the dialogs and the other windows. */
    public static Color paper() {
        return dark ? new Color(42, 41, 39) : new Color(247, 244, 238);
    }

    public static Color card() {
        return dark ? new Color(56, 55, 52) : new Color(255, 255, 255);
    }

    public static Color rule() {
        return dark ? new Color(72, 70, 66) : new Color(226, 220, 208);
    }

    public static Color ink() {
        return dark ? new Color(238, 234, 226) : new Color(42, 39, 35);
    }

    public static Color faintInk() {
        return dark ? new Color(180, 174, 164) : new Color(100, 93, 83);
    }

    public static Color wash() {
        return dark ? new Color(54, 52, 49) : new Color(238, 233, 223);
    }

    /** Lines that must show more than a rule does. */
    public static Color twig() {
        return dark ? new Color(112, 108, 100) : new Color(196, 189, 175);
    }

    public static Color accent() {
        return dark ? new Color(106, 200, 172) : new Color(32, 104, 88);
    }

    public static Color onAccent() {
        return dark ? new Color(14, 36, 30) : new Color(255, 255, 255);
    }

    public static Color accentWash() {
        return dark ? new Color(38, 68, 60) : new Color(222, 236, 229);
    }

    public static Color alarm() {
        return dark ? new Color(255, 146, 128) : new Color(176, 42, 32);
    }

    public static Color alarmWash() {
        return dark ? new Color(84, 46, 40) : new Color(250, 229, 220);
    }

    /** Behind a win. */
    public static Color goldWash() {
        return dark ? new Color(92, 70, 20) : new Color(255, 232, 158);
    }

    /** Behind a loss: calm, and not the colour of an error. */
    public static Color duskWash() {
        return dark ? new Color(46, 56, 76) : new Color(219, 226, 240);
    }
}
