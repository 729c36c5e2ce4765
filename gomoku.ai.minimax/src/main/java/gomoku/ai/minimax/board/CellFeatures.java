package gomoku.ai.minimax.board;

/**
 * The four {@link LineFeatures} of every empty cell. It keeps its own stones, so that it can lag behind a {@link PatternBoard} and
 * catch up only for the positions that a search wants evaluated.
 */
public final class CellFeatures {
    /** One move changes no more features than this, the cell that it takes included. */
    private static final int MOST_CHANGES = Cells.DIRECTIONS * 2 * Rules.MAX_REACH + 1;

    /** The cells of which one move has changed a feature. In the cell that it took, that becomes {@link LineFeatures#taken}. */
    public static final class Changes {
        public final int[] cells = new int[MOST_CHANGES];
        public final int[] directions = new int[MOST_CHANGES];

        /** The features that the cell had, rotated to start with that of the direction. */
        public final long[] before = new long[MOST_CHANGES];

        /** What takes the place of that one. */
        public final int[] after = new int[MOST_CHANGES];

        public int count;
    }

    private final LineFeatures features;
    private final Lines lines;
    private final Changes changes = new Changes();
    private final int reachMask;

    /** For each cell, sixteen bits for the feature in each direction. */
    private final long[] cells = new long[Cells.LIMIT];

    private final int[] moves;
    private final int[] logStarts;

    /** Pairs of a cell and the features that a move found there. */
    private final long[] log;

    private int ply;
    private int logLength;

    /** The features of an empty board like the given one. */
    public CellFeatures(PatternBoard board, LineFeatures features) {
        int size = board.size();
        this.features = features;
        lines = new Lines(size);
        reachMask = Lines.within(Math.max(LineFeatures.REACH, board.rules().reach()));
        moves = new int[board.mostPlies()];
        logStarts = new int[moves.length];
        log = new long[2 * size * size * MOST_CHANGES];
        for (int i = 0; i < size * size; i++) {
            int cell = Cells.of(i % size, i / size);
            for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
                cells[cell] |= (long) features.of(lines.window(cell, direction), direction) << (16 * direction);
            }
        }
    }

    public int ply() {
        return ply;
    }

    /** An empty cell's features, sixteen bits each. */
    public long features(int cell) {
        return cells[cell];
    }

    /** Takes back the moves that the board does not have. */
    public void retreatTo(PatternBoard board) {
        for (int shared = board.sharedPlies(moves, ply); ply > shared; ) {
            int cell = moves[--ply];
            for (int entry = logStarts[ply]; entry < logLength; entry += 2) {
                cells[(int) log[entry]] = log[entry + 1];
            }
            logLength = logStarts[ply];
            if (cell != Cells.NONE) {
                lines.toggle(cell, ply & 1);
            }
        }
    }

    /** Makes the board's next move. What it returns holds until the next call. */
    public Changes advance(PatternBoard board) {
        int stone = board.recent(board.ply() - ply);
        int side = ply & 1;
        logStarts[ply] = logLength;
        moves[ply++] = stone;
        if (stone == Cells.NONE) {
            changes.count = 0;
            return changes;
        }
        lines.toggle(stone, side);
        changes.cells[0] = stone;
        changes.before[0] = cells[stone];
        changes.after[0] = features.taken();
        int count = 1;
        int logged = logLength;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            long line = lines.surroundings(stone, direction);
            int shift = 16 * direction;
            int step = Cells.step(direction);
            for (int gaps = Lines.gaps((int) (line >>> Lines.CENTRE)) & reachMask; gaps != 0; gaps &= gaps - 1) {
                int bit = Integer.numberOfTrailingZeros(gaps);
                int cell = stone + ((bit - Lines.CENTRE) >> 1) * step;
                int feature = features.of((int) (line >>> bit), direction);
                long old = cells[cell];
                long turned = Long.rotateRight(old, shift);
                int difference = (char) turned ^ feature;
                log[logged++] = cell;
                log[logged++] = old;
                cells[cell] = old ^ (long) difference << shift;
                changes.cells[count] = cell;
                changes.directions[count] = direction;
                changes.before[count] = turned;
                changes.after[count] = feature;
                // Counts only a real change, without a branch that the processor would often guess wrong.
                count += -difference >>> 31;
            }
        }
        logLength = logged;
        changes.count = count;
        return changes;
    }
}
