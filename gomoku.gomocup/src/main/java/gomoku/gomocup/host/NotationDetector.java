package gomoku.gomocup.host;

import gomoku.api.board.Point;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How an engine names points such as "h8" in its messages. Engines differ in where row 1 is and in which way the
 * letters run, and some let the user configure it, so it is learnt from the moves that they go on to play.
 */
final class NotationDetector {
    private static final Pattern NAME = Pattern.compile("[a-z]\\d{1,2}\\b");

    private enum Scheme {
        ROWS_UP,
        ROWS_DOWN,
        LETTERS_DOWN_NUMBERS_RIGHT,
        LETTERS_DOWN_NUMBERS_LEFT;

        Point read(String name, int size) {
            Point plain = Point.of(name);
            int last = size - 1;
            return switch (this) {
                case ROWS_UP -> plain;
                case ROWS_DOWN -> new Point(plain.column(), last - plain.row());
                case LETTERS_DOWN_NUMBERS_RIGHT -> new Point(plain.row(), last - plain.column());
                case LETTERS_DOWN_NUMBERS_LEFT -> new Point(last - plain.row(), last - plain.column());
            };
        }
    }

    private List<Scheme> possible = List.of(Scheme.values());

    static boolean startsWithPoint(String line) {
        return NAME.matcher(line).lookingAt();
    }

    /** The points of a line, up to the first whose meaning is still in doubt. */
    List<Point> read(String line, int size) {
        return names(line)
                .map(name -> possible.stream()
                        .map(scheme -> scheme.read(name, size))
                        .distinct()
                        .toList())
                .takeWhile(readings -> readings.size() == 1)
                .map(readings -> readings.get(0))
                .toList();
    }

    /** Keeps the schemes under which the line starts with the move, unless the engine changed its mind at the last. */
    void learn(String line, Point move, int size) {
        List<Scheme> fitting = possible.stream()
                .filter(scheme -> names(line)
                        .limit(1)
                        .anyMatch(name -> scheme.read(name, size).equals(move)))
                .toList();
        if (!fitting.isEmpty()) {
            possible = fitting;
        }
    }

    private static Stream<String> names(String line) {
        return NAME.matcher(line).results().map(name -> name.group());
    }
}
