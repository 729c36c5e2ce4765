package gomoku.records.text;

import static gomoku.api.text.Text.tr;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A line of a text file that is neither blank nor a remark, and its number from 1. */
public record TextLine(int number, String text) {
    private static final Pattern REMARK = Pattern.compile("(?:#|//)(?![0-9]).*", Pattern.DOTALL);

    /** Invisible characters, and the marks of a quoted mail. */
    private static final Pattern CLUTTER = Pattern.compile("[\\uFEFF\\u200B\\u001A]|^>[> ]*+");

    /** The lines are made as they are asked for, so looking at the start of a large file is cheap. */
    public static Stream<TextLine> in(String text) {
        return in(text, 1);
    }

    public static Stream<TextLine> in(String text, int firstNumber) {
        AtomicInteger numbers = new AtomicInteger(firstNumber - 1);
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

    /** The text without its remarks, and with a space for every line end. */
    public static String joined(String text) {
        return in(text).map(TextLine::text).collect(Collectors.joining(" "));
    }

    public String place() {
        return tr("line {0}", number);
    }
}
