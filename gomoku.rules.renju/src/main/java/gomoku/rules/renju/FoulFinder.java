package gomoku.rules.renju;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.LineRules;
import java.util.Optional;

/**
 * Decides whether a black stone would be a foul, on a private copy of one board.
 *
 * <p>Every test looks at the unbroken run of black stones through the new one. A stone that turns that run into a five
 * or a straight four must stand at one of its two ends, so there are only two points to try on each line.
 */
final class FoulFinder {
    private static final byte BLOCKED = 0;
    private static final byte VACANT = 1;
    private static final byte BLACK = 2;
    private static final int FIVE = 5;

    /** The board row by row, inside a border. To Black, the border and a white stone are the same. */
    private final byte[] cells;

    private final int stride;
    private final int[] steps;

    FoulFinder(Board board) {
        stride = board.size() + 2;
        steps = new int[] {1, stride, stride + 1, stride - 1};
        cells = new byte[stride * stride];
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                byte stone = board.holds(column, row, Colour.BLACK) ? BLACK : BLOCKED;
                cells[cell(column, row)] = board.isVacant(column, row) ? VACANT : stone;
            }
        }
    }

    /** A test that spares most moves the copy: a foul needs four more black stones on one line, or two on each of two. */
    static boolean couldFoul(Board board, Point point) {
        int stones = 0;
        for (Point step : LineRules.DIRECTIONS) {
            int onLine = stonesInReach(board, point, step.column(), step.row())
                    + stonesInReach(board, point, -step.column(), -step.row());
            stones += onLine >= 2 ? onLine : 0;
        }
        return stones >= FIVE - 1;
    }

    /** The black stones in one direction that could share a five with the point. */
    private static int stonesInReach(Board board, Point point, int columns, int rows) {
        int stones = 0;
        for (int away = 1; away < FIVE; away++) {
            int column = point.column() + away * columns;
            int row = point.row() + away * rows;
            if (board.holds(column, row, Colour.BLACK)) {
                stones++;
            } else if (!board.isVacant(column, row)) {
                break;
            }
        }
        return stones;
    }

    /** The foul that a black stone on this vacant point would be. A stone that makes a five is never one. */
    Optional<Foul> foulAt(Point point) {
        int cell = cell(point.column(), point.row());
        return makesFive(cell) ? Optional.empty() : foulAt(cell);
    }

    private Optional<Foul> foulAt(int cell) {
        cells[cell] = BLACK;
        Optional<Foul> foul = foulOfStone(cell);
        cells[cell] = VACANT;
        return foul;
    }

    private Optional<Foul> foulOfStone(int stone) {
        int fours = 0;
        int apparentThrees = 0;
        for (int step : steps) {
            if (runLength(stone, step) > FIVE) {
                return Optional.of(Foul.OVERLINE);
            }
            fours += fours(stone, step);
            if (makesStraightFour(runEnd(stone, step), step) || makesStraightFour(runEnd(stone, -step), step)) {
                apparentThrees++;
            }
        }
        if (fours >= 2) {
            return Optional.of(Foul.DOUBLE_FOUR);
        }
        return apparentThrees >= 2 && hasTwoTrueThrees(stone) ? Optional.of(Foul.DOUBLE_THREE) : Optional.empty();
    }

    /** One line can hold two fours, as in X.XXX.X, but the two ends of a straight four are one. */
    private int fours(int stone, int step) {
        if (liesInStraightFour(stone, step)) {
            return 1;
        }
        return (completesFive(runEnd(stone, step), step) ? 1 : 0) + (completesFive(runEnd(stone, -step), step) ? 1 : 0);
    }

    private boolean hasTwoTrueThrees(int stone) {
        int threes = 0;
        for (int line = 0; line < steps.length && threes < 2; line++) {
            int step = steps[line];
            if (isPlayableStraightFour(runEnd(stone, step), step)
                    || isPlayableStraightFour(runEnd(stone, -step), step)) {
                threes++;
            }
        }
        return threes >= 2;
    }

    /** The recursion of the rule: a three counts only if Black could go on to a straight four without a foul. */
    private boolean isPlayableStraightFour(int cell, int step) {
        return makesStraightFour(cell, step) && !makesFive(cell) && foulAt(cell).isEmpty();
    }

    private boolean makesStraightFour(int cell, int step) {
        return cells[cell] == VACANT && liesInStraightFour(cell, step);
    }

    private boolean liesInStraightFour(int cell, int step) {
        return runLength(cell, step) == FIVE - 1
                && isOpenEnd(runEnd(cell, step), step)
                && isOpenEnd(runEnd(cell, -step), -step);
    }

    /** A black stone just beyond the end would make the five an overline. */
    private boolean isOpenEnd(int end, int outwards) {
        return cells[end] == VACANT && cells[end + outwards] != BLACK;
    }

    private boolean makesFive(int cell) {
        for (int step : steps) {
            if (completesFive(cell, step)) {
                return true;
            }
        }
        return false;
    }

    private boolean completesFive(int cell, int step) {
        return cells[cell] == VACANT && runLength(cell, step) == FIVE;
    }

    /** The length of the run through the cell, which is itself taken to be black. */
    private int runLength(int cell, int step) {
        return (runEnd(cell, step) - runEnd(cell, -step)) / step - 1;
    }

    /** The first cell beyond this one that is not black. */
    private int runEnd(int cell, int step) {
        int end = cell + step;
        while (cells[end] == BLACK) {
            end += step;
        }
        return end;
    }

    private int cell(int column, int row) {
        return (row + 1) * stride + column + 1;
    }
}
