package gomoku.library.index;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.library.StoneShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Tells whether a game ever shows a shape. A shape can only appear with one of its stones, so each new stone is tried as
 * each stone of its colour in each orientation. It belongs to one thread.
 */
public final class ShapeMatcher {
    private static final byte OFF_BOARD = 0;
    private static final byte VACANT = 1;
    private static final byte BLACK = 2;
    private static final byte WHITE = 3;

    /** The board lies within a margin so wide that no shape reaches out of the array. */
    private static final int MARGIN = Board.MAX_SIZE;

    private static final int STRIDE = 3 * Board.MAX_SIZE;

    /** By the new stone's content, each way to complete the shape: pairs of an offset and what must be there. */
    private final int[][][] ways = new int[WHITE + 1][][];

    private final byte[] cells = new byte[STRIDE * STRIDE];

    public ShapeMatcher(StoneShape shape) {
        for (Colour colour : Colour.values()) {
            List<int[]> found = new ArrayList<>();
            for (StoneShape turned : shape.orientations()) {
                for (Point anchor : turned.stones(colour)) {
                    List<Integer> checks = new ArrayList<>();
                    if (require(turned.black(), BLACK, anchor, checks)
                            && require(turned.white(), WHITE, anchor, checks)
                            && require(turned.vacant(), VACANT, anchor, checks)) {
                        found.add(checks.stream().mapToInt(Integer::intValue).toArray());
                    }
                }
            }
            ways[contentOf(colour)] = found.toArray(int[][]::new);
        }
    }

    /** False if the points cannot be on one board with the anchor. */
    private static boolean require(Set<Point> points, byte content, Point anchor, List<Integer> checks) {
        for (Point point : points) {
            if (!point.equals(anchor)) {
                checks.add((point.column() - anchor.column()) * STRIDE + point.row() - anchor.row());
                checks.add((int) content);
            }
        }
        return points.stream().allMatch(point -> point.distanceTo(anchor) < MARGIN);
    }

    public boolean isShownBy(Steps steps, int size) {
        if (steps.isOpaque()) {
            return false;
        }
        clear(size);
        for (int i = 0; i < steps.count(); i++) {
            int kind = steps.kind(i);
            if (kind == Steps.CLEAR) {
                clear(size);
            } else if (kind == Steps.TURN) {
                // A set-up is looked at only when it is complete.
                for (int put = i - 1; put >= 0 && steps.kind(put) == Steps.PUT; put--) {
                    if (completes(indexOf(steps.cell(put)))) {
                        return true;
                    }
                }
            } else if (steps.cell(i) != Steps.PASS) {
                int at = indexOf(steps.cell(i));
                cells[at] = contentOf(steps.colour(i));
                if (kind == Steps.MOVE && completes(at)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean completes(int at) {
        for (int[] checks : ways[cells[at]]) {
            int i = 0;
            while (i < checks.length && cells[at + checks[i]] == checks[i + 1]) {
                i += 2;
            }
            if (i == checks.length) {
                return true;
            }
        }
        return false;
    }

    private void clear(int size) {
        Arrays.fill(cells, OFF_BOARD);
        for (int column = 0; column < size; column++) {
            int first = indexOf(column * Board.MAX_SIZE);
            Arrays.fill(cells, first, first + size, VACANT);
        }
    }

    private static int indexOf(int cell) {
        return (MARGIN + cell / Board.MAX_SIZE) * STRIDE + MARGIN + cell % Board.MAX_SIZE;
    }

    private static byte contentOf(Colour colour) {
        return colour == Colour.BLACK ? BLACK : WHITE;
    }
}
