package gomoku.ai.minimax.board;

/** What follows from a board's patterns without any search. Everything said here is certain. */
public final class Tactics {
    /** The most cells that {@link #blocks} can list. */
    public static final int MOST_BLOCKS = 1 + 2 * Cells.DIRECTIONS;

    private final PatternBoard board;
    private final Lines lines;
    private final ShapeTable shapes;
    private final boolean blockedEnds;

    public Tactics(PatternBoard board) {
        this.board = board;
        this.lines = board.lines();
        this.shapes = board.patterns().shapes();
        this.blockedEnds = board.rules().blockedEnds();
    }

    /** In how many plies the side to move wins by force, if its patterns alone show that: 1, 3 or 5, or else 0. */
    public int evidentWin() {
        int side = board.toMove();
        long own = board.threatCounts(side);
        long other = board.threatCounts(side ^ 1);
        if ((own & ThreatCounts.FIVE) != 0) {
            return 1;
        }
        if ((other & ThreatCounts.FIVE) != 0) {
            return 0;
        }
        if ((own & ThreatCounts.WINNING) != 0 && (!board.hasFouls(side) || winningPoint(side) != Cells.NONE)) {
            return 3;
        }
        boolean unanswerable = (other & (ThreatCounts.ANY_FOUR | ThreatCounts.FOUL)) == 0 && !board.hasFouls(side);
        return unanswerable && (own & (ThreatCounts.FOUR_THREE | ThreatCounts.DOUBLE_THREE)) != 0 ? 5 : 0;
    }

    /** A cell on which the side may lawfully make a four that cannot be stopped, or {@link Cells#NONE}. */
    public int winningPoint(int side) {
        int cell = board.find(side, Threat.WINNING, -1);
        while (cell != Cells.NONE && board.isFoul(cell, side)) {
            cell = board.find(side, Threat.WINNING, cell);
        }
        return cell;
    }

    /**
     * Lists, from {@code start} on, the lawful moves that stop the opponent's coming five, and returns the list's end.
     * There is more than one only where a line can be spoilt by closing its ends.
     */
    public int blocks(int[] list, int start) {
        int side = board.toMove();
        int five = board.find(side ^ 1, Threat.FIVE, -1);
        if (!blockedEnds) {
            list[start] = five;
            boolean single = ThreatCounts.count(board.threatCounts(side ^ 1), ThreatCounts.FIVE) == 1;
            return single && !board.isFoul(five, side) ? start + 1 : start;
        }
        int end = keepIfBlock(five, list, start);
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            if (board.shape(five, side ^ 1, direction) == LineShape.FIVE) {
                end = keepIfBlock(lines.gapBeyond(five, direction, 1, side ^ 1), list, end);
                end = keepIfBlock(lines.gapBeyond(five, direction, -1, side ^ 1), list, end);
            }
        }
        return end;
    }

    /** The cell that would complete the four that the side can make on a cell. Its ends must not matter. */
    int completion(int cell, int side) {
        int direction = 0;
        while (board.shape(cell, side, direction) != LineShape.FOUR) {
            direction++;
        }
        int ahead = lines.gapBeyond(cell, direction, 1, side);
        lines.toggle(cell, side);
        boolean completes = ahead != Cells.NONE && shapes.shape(lines.window(ahead, direction), side) == LineShape.FIVE;
        lines.toggle(cell, side);
        return completes ? ahead : lines.gapBeyond(cell, direction, -1, side);
    }

    private int keepIfBlock(int cell, int[] list, int end) {
        if (cell == Cells.NONE) {
            return end;
        }
        board.play(cell);
        boolean stopped = (board.threatCounts(board.toMove()) & ThreatCounts.FIVE) == 0;
        board.undo();
        list[end] = cell;
        return stopped ? end + 1 : end;
    }
}
