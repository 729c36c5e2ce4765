package gomoku.ui.swt.kit;

import gomoku.api.ui.MenuEntry;
import gomoku.support.Printable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.swt.graphics.GC;

/** Puts text on widgets and drawings. Names and comments come from anywhere, and stay plain text. */
public final class Labels {
    private static final int LONGEST_LINE = 120;
    private static final int LONGEST_PASSAGE = 700;

    private Labels() {}

    /** For a button or menu item: one line, in which "&amp;" marks no shortcut. */
    public static String label(String text) {
        return line(text).replace("&", "&&");
    }

    /**
     * The same, with a letter that is the control's key. It is underlined, at the start of a word if possible; if the
     * text lacks it, it is added in brackets, as in 打开(O)….
     */
    public static String label(String text, char key) {
        String label = label(text);
        String letter = Pattern.quote(String.valueOf(key));
        for (String place : List.of("(?i)\\b" + letter, "(?i)" + letter)) {
            Matcher found = Pattern.compile(place).matcher(label);
            if (found.find()) {
                return found.replaceFirst("&$0");
            }
        }
        String ellipsis = label.endsWith("…") ? "…" : "";
        return label.substring(0, label.length() - ellipsis.length()) + "(&" + Character.toUpperCase(key) + ")"
                + ellipsis;
    }

    public static String label(MenuEntry entry) {
        return entry.mnemonic().map(key -> label(entry.label(), key)).orElseGet(() -> label(entry.label()));
    }

    /** For a label that wraps, or a tool tip. */
    public static String passage(String text) {
        return Printable.lines(shorten(text, LONGEST_PASSAGE)).replace("&", "&&");
    }

    /** Marks a problem by a sign, since not everybody sees that it is red. */
    public static String problem(String text) {
        return "⚠ " + text;
    }

    /** For a title or a cell of a table. */
    public static String line(String text) {
        return Printable.line(shorten(text, LONGEST_LINE));
    }

    /** Draws one line, which ends in an ellipsis if it is wider than its room. */
    public static void draw(GC gc, String text, int x, int middle, int room) {
        String fitting = line(text);
        for (int width = gc.stringExtent(fitting).x;
                width > room && fitting.length() > 2;
                width = gc.stringExtent(fitting).x) {
            fitting = shorten(fitting, Math.max(1, Math.min(fitting.length() - 2, fitting.length() * room / width)));
        }
        gc.drawString(fitting, x, middle - gc.stringExtent(fitting).y / 2, true);
    }

    public static void drawCentred(GC gc, String text, int x, int y) {
        var extent = gc.stringExtent(text);
        gc.drawString(text, x - (extent.x - 1) / 2, y - (extent.y - 1) / 2, true);
    }

    /** Draws text that ends at that edge, and returns its width. */
    public static int drawRight(GC gc, String text, int edge, int middle) {
        var extent = gc.stringExtent(text);
        gc.drawString(text, edge - extent.x, middle - extent.y / 2, true);
        return extent.x;
    }

    private static String shorten(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length) + "…";
    }

    /** The first characters of the text, on one line. */
    public static String start(String text, int characters) {
        String line = line(text);
        return line.substring(
                0, line.offsetByCodePoints(0, Math.min(characters, line.codePointCount(0, line.length()))));
    }
}
