package gomoku.records.text;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.records.tree.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A stretch of a file's text, such as one game of a collection. It shares the file's text and copies none.
 *
 * @param line the number of the line on which it begins
 */
public record TextSpan(String whole, int from, int to, int line) {
    private static final int HEAD_LENGTH = 1 << 16;

    /** Enough of a file's text to recognise its format by. */
    public static String head(RecordFormat.Reading file) {
        return file.text().substring(0, Math.min(HEAD_LENGTH, file.text().length()));
    }

    public static List<TextSpan> split(RecordFormat.Reading file, Pattern start) throws FormatException {
        return split(file, file.text(), start, match -> true);
    }

    /** A span from each accepted match to the next, or to the end. What precedes the first is in none. */
    public static List<TextSpan> split(
            RecordFormat.Reading file, String text, Pattern start, Predicate<Matcher> accepted) throws FormatException {
        List<TextSpan> spans = new ArrayList<>();
        TextSpan open = new TextSpan(text, 0, 0, 1);
        boolean any = false;
        for (Matcher match = start.matcher(text); match.find(); ) {
            if (accepted.test(match)) {
                file.progress((double) match.start() / text.length());
                TextSpan closed = new TextSpan(text, open.from, match.start(), open.line);
                if (any) {
                    spans.add(closed);
                    Limits.checkGames(spans.size());
                }
                open = new TextSpan(text, closed.to, text.length(), closed.lastLine());
                any = true;
            }
        }
        if (any) {
            spans.add(open);
        }
        return spans;
    }

    public String text() {
        return whole.substring(from, to);
    }

    /** The start of the file, as far as this span. */
    public String textBefore() {
        return whole.substring(0, from);
    }

    /** For a game that may run over several lines. */
    public String place() {
        return tr("game at line {0}", line);
    }

    private int lastLine() {
        int last = line;
        for (int at = from; at < to; at++) {
            last += whole.charAt(at) == '\n' ? 1 : 0;
        }
        return last;
    }
}
