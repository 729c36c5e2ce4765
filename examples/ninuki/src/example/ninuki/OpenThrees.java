package example.ninuki;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.LineRules;
import java.util.regex.Pattern;

/** An open three is three stones that one more would make four in a row with both ends free. */
final class OpenThrees {
    private static final int REACH = 4;

    /** In a line of nine points, each of these shapes can only lie over the middle one. */
    private static final Pattern SHAPES = Pattern.compile("\\.(\\.xxx|x\\.xx|xx\\.x|xxx\\.)\\.");

    private OpenThrees() {}

    /** In how many directions a stone on the point would be part of an open three. */
    static long madeAt(Board board, Point point, Colour colour) {
        Board after = board.with(point, colour);
        return LineRules.DIRECTIONS.stream()
                .filter(step -> SHAPES.matcher(line(after, point, step, colour)).find())
                .count();
    }

    /** The points around the middle as text: x for the colour's stones, a dot for a vacant point, # for the rest. */
    private static CharSequence line(Board board, Point middle, Point step, Colour colour) {
        StringBuilder line = new StringBuilder();
        for (int offset = -REACH; offset <= REACH; offset++) {
            Point point = middle.plus(offset * step.column(), offset * step.row());
            line.append(board.holds(point, colour) ? 'x' : board.isVacant(point) ? '.' : '#');
        }
        return line;
    }
}
