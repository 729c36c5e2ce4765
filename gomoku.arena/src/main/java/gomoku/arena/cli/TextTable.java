package gomoku.arena.cli;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lays out text for a terminal. */
final class TextTable {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cf}]");
    private static final Pattern WIDE =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\u3000-\\u303F\\uFF01-\\uFF60]");

    private TextTable() {}

    /** Names and causes come from files and from other people's programs, and must not steer the terminal. */
    static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }

    /** The first few columns are text and stand to the left; the others are figures and stand to the right. */
    static void print(PrintStream out, List<String> headings, List<List<String>> rows, int textColumns) {
        List<List<String>> lines =
                Stream.concat(Stream.of(headings), rows.stream()).toList();
        int[] widths = new int[headings.size()];
        lines.forEach(cells -> Arrays.setAll(widths, column -> Math.max(widths[column], width(cells.get(column)))));
        for (List<String> cells : lines) {
            List<String> padded = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                String cell = cells.get(column);
                String padding = " ".repeat(widths[column] - width(cell));
                padded.add(column < textColumns ? cell + padding : padding + cell);
            }
            out.println(printable(String.join("  ", padded)));
        }
    }

    static void printNotes(PrintStream out, List<String> notes) {
        if (!notes.isEmpty()) {
            out.println();
            notes.forEach(note -> out.println(printable(note)));
        }
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length())
                + (int) WIDE.matcher(text).results().count();
    }
}
