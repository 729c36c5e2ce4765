package gomoku.records.text;

import static gomoku.api.text.Text.tr;

import gomoku.api.format.FormatException;
import gomoku.records.tree.Limits;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line of a text file that is neither blank nor a remark, and its number from 1. */
public record TextLine(int number, String text) {
    private static final Pattern REMARK = Pattern.compile("(?:#|//)(?![0-9]).*", Pattern.DOTALL);

    /** Invisible characters, and the marks of a quoted mail. */
    private static final Pattern CLUTTER = Pattern.compile("[\\uFEFF\\u200B\\u001A]|^>[> ]*+");

    /** The lines are made as they are asked for, so looking at the start of a large file is cheap. */
    public static Stream<TextLine> in(String text) {
        AtomicInteger numbers = new AtomicInteger();
        return text.lines()
                .map(line -> new TextLine(
                        numbers.incrementAndGet(),
                        CLUTTER.matcher(line)
                                .replaceAll("")
                                .replace('\u00A0', ' ')
                                .strip()))
                .filter(line ->
                        !line.text.isEmpty() && !REMARK.matcher(line.text).matches());
    }

    /** Every line, as long as there are not too many. */
    public static List<TextLine> all(String text) throws FormatException {
        Limits.checkLines(text.lines().count());
        return in(text).toList();
    }

    public String place() {
        return tr("line {0}", number);
    }
}
