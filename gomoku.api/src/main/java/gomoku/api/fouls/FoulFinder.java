package gomoku.api.fouls;

import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.LineRules;
import java.util.Optional;

/**
 * Decides whether a stone of one colour would be a foul, on a private copy of one board.
 *
 * <p>Every test looks at the unbroken run of stones through the new one. A stone that turns that run into a five or a
 * straight four must stand at one of its two ends, so there are only two points to try on each line. "Five" stands for
 * the winning length, whatever that is.
 */
final class FoulFinder {
    private static final byte VACANT = 1;
    private static final byte OWN = 2;
    private static final byte OPPOSING = 3;

    /** The board row by row, inside a border of zeros. */
    private final byte[] cells;

    private final int stride;
    private final int[] steps;
    private final int five;
    private final boolean overlineWins;
    private final boolean blockedEndsSpoil;
    private final boolean barsOverline;
    private final boolean barsDoubleFour;
    private final boolean barsDoubleThree;

    FoulFinder(FoulRules rules, Board board, Colour colour) {
        five = rules.lines().length();
        overlineWins = rules.lines().overline(colour) == LineRules.Overline.WINS;
        blockedEndsSpoil = rules.lines().blockedEndsSpoil();
        barsOverline = rules.fouls(colour).contains(Foul.OVERLINE);
        barsDoubleFour = rules.fouls(colour).contains(Foul.DOUBLE_FOUR);
        barsDoubleThree = rules.fouls(colour).contains(Foul.DOUBLE_THREE);
        stride = board.size() + 2;
        steps = new int[] {1, stride, stride + 1, stride - 1};
        cells = new byte[stride * stride];
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                byte stone = board.holds(column, row, colour) ? OWN : OPPOSING;
                cells[cell(column, row)] = board.isVacant(column, row) ? VACANT : stone;
            }
        }
    }

    /** A test that spares most moves the copy: a foul needs four more stones on one line, or two on each of two. */
    static boolean couldFoul(Board board, Point point, Colour colour, int five) {
        int ofAThree = five - 3;
        int stones = 0;
        for (Point step : LineRules.DIRECTIONS) {
            int onLine = stonesInReach(board, point, colour, step.column(), step.row(), five)
                    + stonesInReach(board, point, colour, -step.column(), -step.row(), five);
            stones += onLine >= ofAThree ? onLine : 0;
        }
        return stones >= Math.min(five - 1, 2 * ofAThree);
    }

    /** The stones in one direction that could share a five with the point. */
    private static int stonesInReach(Board board, Point point, Colour colour, int columns, int rows, int five) {
        int stones = 0;
        for (int away = 1; away < five; away++) {
            int column = point.column() + away * columns;
            int row = point.row() + away * rows;
            if (board.holds(column, row, colour)) {
                stones++;
            } else if (!board.isVacant(column, row)) {
                break;
            }
        }
        return stones;
    }

    /** The foul that a stone on this vacant point would be. A stone that makes a five is never one. */
    Optional<Foul> foulAt(Point point) {
        int cell = cell(point.column(), point.row());
        return makesFive(cell) ? Optional.empty() : foulAt(cell);
    }

    private Optional<Foul> foulAt(int cell) {
        cells[cell] = OWN;
        Optional<Foul> foul = foulOfStone(cell);
        cells[cell] = VACANT;
        return foul;
    }

    private Optional<Foul> foulOfStone(int stone) {
        int fours = 0;
        int apparentThrees = 0;
        for (int step : steps) {
            if (barsOverline && runLength(stone, step) > five) {
                return Optional.of(Foul.OVERLINE);
            }
            fours += fours(stone, step);
            if (makesStraightFour(runEnd(stone, step), step) || makesStraightFour(runEnd(stone, -step), step)) {
                apparentThrees++;
            }
        }
        if (barsDoubleFour && fours >= 2) {
            return Optional.of(Foul.DOUBLE_FOUR);
        }
        return barsDoubleThree && apparentThrees >= 2 && hasTwoTrueThrees(stone)
                ? Optional.of(Foul.DOUBLE_THREE)
                : Optional.empty();
    }

    /** One line can hold two fours, as in X.XXX.X, but the two ends of a straight four are one. */
    private int fours(int stone, int step) {
        if (liesInStraightFour(stone, step)) {
            return 1;
        }
        return (completesFive(runEnd(stone, step), step) ? 1 : 0) + (completesFive(runEnd(stone, -step), step) ? 1 : 0);
    }

    /** Where an overline wins, X.XXX.. could become a straight four too, but it is a four already. */
    private boolean hasTwoTrueThrees(int stone) {
        int threes = 0;
        for (int line = 0; line < steps.length && threes < 2; line++) {
            int step = steps[line];
            if (fours(stone, step) == 0
                    && (isPlayableStraightFour(runEnd(stone, step), step)
                            || isPlayableStraightFour(runEnd(stone, -step), step))) {
                threes++;
            }
        }
        return threes >= 2;
    }

    /** The recursion of the rule: a three counts only if it could go on to a straight four without a foul. */
    private boolean isPlayableStraightFour(int cell, int step) {
        return makesStraightFour(cell, step) && !makesFive(cell) && foulAt(cell).isEmpty();
    }

    private boolean makesStraightFour(int cell, int step) {
        return cells[cell] == VACANT && liesInStraightFour(cell, step);
    }

    private boolean liesInStraightFour(int cell, int step) {
        return runLength(cell, step) == five - 1
                && isOpenEnd(runEnd(cell, step), step)
                && isOpenEnd(runEnd(cell, -step), -step);
    }

    /** A stone just beyond the end would make the five an overline. */
    private boolean isOpenEnd(int end, int outwards) {
        return cells[end] == VACANT && (overlineWins || cells[end + outwards] != OWN);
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
        if (cells[cell] != VACANT) {
            return false;
        }
        int run = runLength(cell, step);
        return run == five ? !isSpoilt(cell, step) : run > five && overlineWins;
    }

    private boolean isSpoilt(int cell, int step) {
        return blockedEndsSpoil && cells[runEnd(cell, step)] == OPPOSING && cells[runEnd(cell, -step)] == OPPOSING;
    }

    /** The length of the run through the cell, which is itself taken to hold a stone. */
    private int runLength(int cell, int step) {
        return (runEnd(cell, step) - runEnd(cell, -step)) / step - 1;
    }

    /** The first cell beyond this one that holds no stone of the colour. */
    private int runEnd(int cell, int step) {
        int end = cell + step;
        while (cells[end] == OWN) {
            end += step;
        }
        return end;
    }

    private int cell(int column, int row) {
        return (row + 1) * stride + column + 1;
    }
}
