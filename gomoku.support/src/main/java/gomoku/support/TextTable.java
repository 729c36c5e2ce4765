package gomoku.support;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Lays text out in a terminal's cells, of which a Chinese character fills two and an accent none. */
public final class TextTable {
    private static final Pattern WIDE =
            Pattern.compile("[\\p{IsHan}\\u3000-\\u30FF\\uAC00-\\uD7A3\\uFF01-\\uFF60\\x{1F300}-\\x{1FAFF}&&\\P{Mn}]");
    private static final Pattern WITHOUT_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}\\p{Cc}]");

    private TextTable() {}

    /**
     * The rows as printable lines, with two spaces between columns. A row may be shorter than the others.
     *
     * @param textColumns how many columns stand to the left; the others are figures and stand to the right
     */
    public static List<String> lines(List<List<String>> rows, int textColumns) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], width(Printable.line(row.get(column))));
            }
        }
        return rows.stream().map(row -> line(row, widths, textColumns)).toList();
    }

    private static String line(List<String> row, int[] widths, int textColumns) {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < row.size(); column++) {
            String cell = Printable.line(row.get(column));
            String padding = " ".repeat(widths[column] - width(cell));
            cells.add(column < textColumns ? cell + padding : padding + cell);
        }
        return String.join("  ", cells).stripTrailing();
    }

    /** With spaces after it, up to that width. */
    public static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    public static int width(String text) {
        return text.codePointCount(0, text.length()) + count(WIDE, text) - count(WITHOUT_WIDTH, text);
    }

    private static int count(Pattern kind, String text) {
        return (int) kind.matcher(text).results().count();
    }
}
