package gomoku.ai.minimax.board;

import java.util.Arrays;

/**
 * A position that keeps, for every empty cell, the pattern that each side would make there, and counts and sums
 * over those patterns. A move refreshes only the cells on its four lines, and neither it nor its undoing allocates anything.
 */
public final class PatternBoard {
    // A frame holds what is cheaper to copy for each move than to undo: two threat counts, two sums, then three sets of
    // cells (where Black makes a four, where White does, and those near a stone).
    private static final int COUNTS = 0;
    private static final int SUMS = 2;
    private static final int SETS = 4;

    private static final int PATTERN_BITS = 13;
    private static final int PATTERN_MASK = (1 << PATTERN_BITS) - 1;
    private static final long KINDS = 7L << (32 + PATTERN_BITS) | 7L << (48 + PATTERN_BITS);
    private static final int MOST_CHANGES = Cells.DIRECTIONS * 2 * Rules.MAX_REACH;
    private static final int SPARE_PASSES = 256;

    private final int size;
    private final Patterns patterns;
    private final ShapeTable shapes;
    private final Geometry grid;
    private final Lines lines;
    private final Fouls fouls;
    private final boolean[] hasFouls;
    private final int reachMask;
    private final int words;
    private final int frameLength;

    /** For each pattern, itself and above that the {@link ThreatCounts#kind} of its threat. */
    private final char[] marks = new char[1 << PATTERN_BITS];

    /** For each pattern, what it adds to its side's sum. Empty if no sums are kept. */
    private final long[] values;

    /** For each cell, sixteen bits each of Black's shapes, White's shapes, Black's mark and White's mark. */
    private final long[] states = new long[Cells.LIMIT];

    private final long[] occupied;
    private final long[] frames;
    private final int[] moves;
    private final int[] logStarts;

    /** Pairs of a cell and the state that a move found there. */
    private final long[] log;

    private int frame;
    private int ply;
    private int logLength;
    private int stones;
    private long key;

    /** An empty board that keeps no sums, and is the quicker for it. */
    public PatternBoard(int size, Patterns patterns) {
        this(size, patterns, new long[0]);
    }

    /** An empty board that keeps {@link #sum} of the given value for each pattern. */
    public PatternBoard(int size, Patterns patterns, long[] values) {
        this.size = size;
        this.patterns = patterns;
        this.values = values;
        Rules rules = patterns.rules();
        shapes = patterns.shapes();
        grid = new Geometry(size);
        lines = new Lines(size);
        fouls = new Fouls(lines, patterns);
        hasFouls = new boolean[] {rules.black().hasFouls(), rules.white().hasFouls()};
        reachMask = Lines.within(rules.reach());
        words = grid.words;
        frameLength = SETS + 3 * words;
        occupied = new long[words];
        moves = new int[2 * size * size + SPARE_PASSES];
        frames = new long[(moves.length + 1) * frameLength];
        logStarts = new int[moves.length];
        log = new long[2 * size * size * MOST_CHANGES];
        for (int pattern = 0; pattern < Patterns.COUNT; pattern++) {
            marks[pattern] = (char) (pattern | ThreatCounts.kind(patterns.threat(pattern)) << PATTERN_BITS);
        }
        for (int cell : grid.cells) {
            int both = 0;
            for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
                both |= shapes.both(lines.window(cell, direction)) << (4 * direction);
            }
            states[cell] = state(both);
            recount(cell, 0, states[cell]);
        }
    }

    /** Puts a stone of the side to move on an empty cell, or passes if the cell is {@link Cells#NONE}. */
    public void play(int cell) {
        int side = toMove();
        System.arraycopy(frames, frame, frames, frame + frameLength, frameLength);
        frame += frameLength;
        logStarts[ply] = logLength;
        moves[ply++] = cell;
        key ^= Geometry.TURN_KEY;
        if (cell == Cells.NONE) {
            return;
        }
        toggle(cell, side);
        stones++;
        recount(cell, states[cell], 0);
        int near = frame + SETS + 2 * words;
        for (int word = 0; word < words; word++) {
            frames[near + word] |= grid.neighbourhoods[cell * words + word];
        }
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            refresh(cell, direction);
        }
        if (values.length > 0) {
            resum(cell);
        }
    }

    public void undo() {
        int cell = moves[--ply];
        frame -= frameLength;
        key ^= Geometry.TURN_KEY;
        if (cell == Cells.NONE) {
            return;
        }
        int start = logStarts[ply];
        for (int entry = start; entry < logLength; entry += 2) {
            states[(int) log[entry]] = log[entry + 1];
        }
        logLength = start;
        toggle(cell, toMove());
        stones--;
    }

    /** Takes moves back until only the given number are left. */
    public void rewind(int plies) {
        while (ply > plies) {
            undo();
        }
    }

    /** Makes this the position after the given moves, in which Black starts and either side may pass. */
    public void load(int[] history) {
        rewind(sharedPlies(history, history.length));
        while (ply < history.length) {
            play(history[ply]);
        }
    }

    public int[] history() {
        return Arrays.copyOf(moves, ply);
    }

    /** For how many moves this game runs like the start of another. */
    int sharedPlies(int[] other, int length) {
        int first = Arrays.mismatch(moves, 0, ply, other, 0, length);
        return first < 0 ? ply : first;
    }

    private void toggle(int cell, int side) {
        lines.toggle(cell, side);
        occupied[cell >> 6] ^= 1L << cell;
        key ^= Geometry.key(cell, side);
    }

    /** Brings up to date the empty cells that see a new stone along one direction. */
    private void refresh(int stone, int direction) {
        long line = lines.surroundings(stone, direction);
        int shift = 4 * direction;
        int step = Cells.step(direction);
        int logged = logLength;
        for (int gaps = Lines.gaps((int) (line >>> Lines.CENTRE)) & reachMask; gaps != 0; gaps &= gaps - 1) {
            int bit = Integer.numberOfTrailingZeros(gaps);
            int cell = stone + ((bit - Lines.CENTRE) >> 1) * step;
            long before = states[cell];
            long after = state(((int) before & ~(0xf000f << shift)) | (shapes.both((int) (line >>> bit)) << shift));
            log[logged++] = cell;
            log[logged++] = before;
            states[cell] = after;
            if (((before ^ after) & KINDS) != 0) {
                recount(cell, before, after);
            }
        }
        logLength = logged;
    }

    /** Brings the threat counts and the sets of fours into line with a cell's new state. */
    private void recount(int cell, long before, long after) {
        for (int side = Rules.BLACK; side <= Rules.WHITE; side++) {
            long change = ThreatCounts.ofKind(mark(after, side) >> PATTERN_BITS)
                    - ThreatCounts.ofKind(mark(before, side) >> PATTERN_BITS);
            frames[frame + COUNTS + side] += change;
            frames[frame + SETS + side * words + (cell >> 6)] ^= (change & 1) << cell;
        }
    }

    /** Brings the sums into line with all that the last stone has changed. */
    private void resum(int stone) {
        long black = -value(states[stone], Rules.BLACK);
        long white = -value(states[stone], Rules.WHITE);
        for (int entry = logStarts[ply - 1]; entry < logLength; entry += 2) {
            long after = states[(int) log[entry]];
            black += value(after, Rules.BLACK) - value(log[entry + 1], Rules.BLACK);
            white += value(after, Rules.WHITE) - value(log[entry + 1], Rules.WHITE);
        }
        frames[frame + SUMS] += black;
        frames[frame + SUMS + 1] += white;
    }

    private long value(long state, int side) {
        return values[mark(state, side) & PATTERN_MASK];
    }

    private long state(int both) {
        long black = marks[Patterns.of(Rules.BLACK, Codes.of(both))];
        long white = marks[Patterns.of(Rules.WHITE, Codes.of(both >>> 16))];
        return Integer.toUnsignedLong(both) | black << 32 | white << 48;
    }

    private static int mark(long state, int side) {
        return (char) (state >>> (32 + 16 * side));
    }

    public int size() {
        return size;
    }

    public Rules rules() {
        return patterns.rules();
    }

    public int toMove() {
        return ply & 1;
    }

    /** The number of moves so far, passes included. */
    public int ply() {
        return ply;
    }

    public int mostPlies() {
        return moves.length;
    }

    public int stones() {
        return stones;
    }

    public boolean isFull() {
        return stones == size * size;
    }

    /** A hash of the stones and the side to move. */
    public long key() {
        return key;
    }

    /** The {@link #key} that a move to the cell would lead to. */
    public long keyAfter(int cell) {
        return key ^ Geometry.TURN_KEY ^ Geometry.key(cell, toMove());
    }

    /** The move made so many plies ago, the last one being 1, or {@link Cells#NONE}. */
    public int recent(int plies) {
        return plies > ply ? Cells.NONE : moves[ply - plies];
    }

    public boolean isEmpty(int cell) {
        return lines.content(cell) == Lines.EMPTY;
    }

    /** The {@link Patterns pattern} that the side would make on an empty cell. */
    public int pattern(int cell, int side) {
        return mark(states[cell], side) & PATTERN_MASK;
    }

    /** The {@link Threat} that the side would make on an empty cell. */
    public int threat(int cell, int side) {
        return patterns.threat(pattern(cell, side));
    }

    /** The {@link LineShape} that the side would make on an empty cell, along one direction. */
    public int shape(int cell, int side, int direction) {
        return shapes(cell, side) >> (4 * direction) & 0xf;
    }

    /** The strongest of the four {@link LineShape}s that the side would make on an empty cell. */
    public int bestShape(int cell, int side) {
        return Codes.shape(pattern(cell, side) - Patterns.of(side, 0), 0);
    }

    public long threatCounts(int side) {
        return frames[frame + COUNTS + side];
    }

    /** The total value of the side's patterns on all empty cells, less that of the empty board. */
    public long sum(int side) {
        return frames[frame + SUMS + side];
    }

    public boolean hasFouls(int side) {
        return hasFouls[side];
    }

    public boolean isFoul(int cell, int side) {
        return isSuspect(cell, side) && fouls.isFoul(cell, side, shapes(cell, side));
    }

    /** Whether the cell is a foul for the side, or could be made one by stones that are not on its lines. */
    public boolean isSuspect(int cell, int side) {
        return hasFouls[side] && patterns.isSuspect(pattern(cell, side));
    }

    /** Lists the cells on which the side makes a four or five, from {@code start} on, and returns the list's end. */
    public int fours(int side, int[] list, int start) {
        int end = start;
        for (int word = 0; word < words; word++) {
            end = Geometry.append(frames[frame + SETS + side * words + word], word, list, end);
        }
        return end;
    }

    /** The first cell after the given one (or after -1) on which the side makes this kind of four or five. */
    public int find(int side, int threat, int after) {
        int from = after + 1;
        long wanted = -1L << from;
        for (int word = from >> 6; word < words; word++, wanted = -1L) {
            for (long bits = frames[frame + SETS + side * words + word] & wanted; bits != 0; bits &= bits - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                if (threat(cell, side) == threat) {
                    return cell;
                }
            }
        }
        return Cells.NONE;
    }

    /** Lists the empty cells near a stone, and returns how many there are. */
    public int nearby(int[] list) {
        int end = 0;
        for (int word = 0; word < words; word++) {
            end = Geometry.append(frames[frame + SETS + 2 * words + word] & ~occupied[word], word, list, end);
        }
        return end;
    }

    /** Lists all empty cells, and returns how many there are. */
    public int empties(int[] list) {
        int end = 0;
        for (int cell : grid.cells) {
            if (isEmpty(cell)) {
                list[end++] = cell;
            }
        }
        return end;
    }

    int shapes(int cell, int side) {
        return (char) (states[cell] >>> (16 * side));
    }

    Lines lines() {
        return lines;
    }

    Patterns patterns() {
        return patterns;
    }
}
