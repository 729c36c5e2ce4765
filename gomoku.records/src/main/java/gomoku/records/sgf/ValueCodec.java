package gomoku.records.sgf;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.records.text.Words;
import gomoku.records.tree.Grid;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Points and times as SGF spells them. */
record ValueCodec(Grid grid) {
    private static final int LARGEST_SIZE_WITH_TT_PASS = 19;
    private static final Pattern SECONDS = Pattern.compile("-?[0-9]{1,9}(?:\\.[0-9]{1,9})?");

    /** A stone or a pass. Whether the point is on the board is for the referee to say. */
    Action move(String name, String value) throws SgfException {
        String letters = tidy(value);
        boolean pass = letters.isEmpty()
                || letters.equals("pass")
                || (letters.equals("tt") && grid.size() <= LARGEST_SIZE_WITH_TT_PASS);
        return pass ? Action.PASS : grid.place(point(name, letters));
    }

    Point point(String name, String value) throws SgfException {
        return point(value).orElseThrow(() -> SgfException.value(name, value, tr("a point")));
    }

    Optional<Point> point(String value) {
        String letters = tidy(value);
        return isTwoLetters(letters)
                ? Optional.of(grid.point(letters.charAt(0) - 'a', letters.charAt(1) - 'a'))
                : Point.parse(letters);
    }

    /** A list in which "aa:cc" stands for a rectangle. */
    List<Point> points(String name, List<String> values) throws SgfException {
        Set<Point> points = new LinkedHashSet<>();
        for (String value : values) {
            int colon = value.indexOf(':');
            if (!value.isBlank()) {
                Point first = point(name, colon < 0 ? value : value.substring(0, colon));
                addRectangle(first, colon < 0 ? first : point(name, value.substring(colon + 1)), points);
            }
        }
        return List.copyOf(points);
    }

    String text(Point point) {
        return new String(new char[] {(char) ('a' + grid.x(point)), (char) ('a' + grid.y(point))});
    }

    /** The point, or a pass. RenLib stops at an empty value, and so gets "tt" where that is no point. */
    String text(Action move) {
        return move.point().map(this::text).orElse(grid.size() <= LARGEST_SIZE_WITH_TT_PASS ? "tt" : "");
    }

    List<String> text(List<Point> points) {
        return points.stream().map(this::text).toList();
    }

    static Duration duration(String name, String value) throws SgfException {
        String seconds = Words.plain(value);
        if (!SECONDS.matcher(seconds).matches()) {
            throw SgfException.value(name, value, tr("a number of seconds"));
        }
        return Duration.ofNanos(new BigDecimal(seconds).movePointRight(9).longValueExact());
    }

    static String text(Duration duration) {
        return BigDecimal.valueOf(duration.toNanos(), 9).stripTrailingZeros().toPlainString();
    }

    private void addRectangle(Point corner, Point opposite, Set<Point> points) {
        if (!grid.contains(corner) || !grid.contains(opposite)) {
            Collections.addAll(points, corner, opposite);
            return;
        }
        for (int x = Math.min(grid.x(corner), grid.x(opposite)); x <= Math.max(grid.x(corner), grid.x(opposite)); x++) {
            for (int y = Math.min(grid.y(corner), grid.y(opposite));
                    y <= Math.max(grid.y(corner), grid.y(opposite));
                    y++) {
                points.add(grid.point(x, y));
            }
        }
    }

    /** Capitals stand for lines beyond 26, which no board of ours has, so they can only mean small letters. Mail may have broken the line anywhere. */
    private static String tidy(String value) {
        return isTwoLetters(value) ? value : Words.plain(value).replace("\n", "");
    }

    private static boolean isTwoLetters(String text) {
        return text.length() == 2 && isLetter(text.charAt(0)) && isLetter(text.charAt(1));
    }

    private static boolean isLetter(char c) {
        return c >= 'a' && c <= 'z';
    }
}
