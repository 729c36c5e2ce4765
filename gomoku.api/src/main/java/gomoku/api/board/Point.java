package gomoku.api.board;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A crossing, counted from 0 at the bottom left. People write it as a letter and a number, with the letter i in use:
 * the centre of the 15x15 board, (7, 7), is h8. A point may lie off any board.
 */
public record Point(int column, int row) implements Comparable<Point> {
    private static final Pattern NAME = Pattern.compile("([a-z])([0-9]{1,3})");
    private static final int LETTERS = 26;

    /** Reads "h8", in either case and either width. */
    public static Optional<Point> parse(String text) {
        Matcher name = NAME.matcher(
                Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT));
        return name.matches()
                ? Optional.of(new Point(name.group(1).charAt(0) - 'a', Integer.parseInt(name.group(2)) - 1))
                : Optional.empty();
    }

    /**
     * The point of that name.
     *
     * @throws IllegalArgumentException if the text names no point
     */
    public static Point of(String name) {
        return parse(name).orElseThrow(() -> new IllegalArgumentException("Not a point: " + name));
    }

    /** The point so many columns to the right and rows up. */
    public Point plus(int columns, int rows) {
        return new Point(column + columns, row + rows);
    }

    /** The number of king's steps to the other point. */
    public int distanceTo(Point other) {
        return Math.max(Math.abs(column - other.column), Math.abs(row - other.row));
    }

    /** Orders by column, then by row. */
    @Override
    public int compareTo(Point other) {
        return column == other.column ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return column >= 0 && column < LETTERS && row >= -1
                ? String.valueOf((char) ('a' + column)) + (row + 1)
                : "(column " + (column + 1) + ", row " + (row + 1) + ")";
    }
}
