package gomoku.ai.minimax.board;

/** Confirms suspected fouls on the board, since a three counts only if it can lawfully become a straight four. */
final class Fouls {
    private final Lines lines;
    private final Patterns patterns;

    Fouls(Lines lines, Patterns patterns) {
        this.lines = lines;
        this.patterns = patterns;
    }

    /** Whether a stone that makes the given shapes, four bits for each direction, is a foul. */
    boolean isFoul(int cell, int side, int shapes) {
        int pattern = Patterns.of(side, Codes.of(shapes));
        if (!patterns.isSuspect(pattern)) {
            return false;
        }
        if (patterns.threat(pattern) == Threat.FOUL) {
            return true;
        }
        int trueThrees = 0;
        lines.toggle(cell, side);
        for (int direction = 0; direction < Cells.DIRECTIONS && trueThrees < 2; direction++) {
            if (LineShape.isOpenThree(shapes >> (4 * direction) & 0xf)
                    && (straightens(cell, direction, 1, side) || straightens(cell, direction, -1, side))) {
                trueThrees++;
            }
        }
        lines.toggle(cell, side);
        return trueThrees == 2;
    }

    /** Whether the first gap on one side of a three makes it a straight four, with neither a five nor a foul. */
    private boolean straightens(int cell, int direction, int way, int side) {
        int gap = lines.gapBeyond(cell, direction, way, side);
        if (gap == Cells.NONE) {
            return false;
        }
        int shapes = 0;
        for (int each = 0; each < Cells.DIRECTIONS; each++) {
            shapes |= patterns.shapes().shape(lines.window(gap, each), side) << (4 * each);
        }
        return (shapes >> (4 * direction) & 0xf) == LineShape.OPEN_FOUR
                && Codes.shape(Codes.of(shapes), 0) != LineShape.FIVE
                && isStraight(gap, direction, side)
                && !isFoul(gap, side, shapes);
    }

    /** Where double fours are lawful, X.XXX.X is an open four too, but what grows into it is no three. */
    private boolean isStraight(int four, int direction, int side) {
        int span = lines.gapBeyond(four, direction, 1, side) - lines.gapBeyond(four, direction, -1, side);
        return span == patterns.rules().length() * Cells.step(direction);
    }
}
