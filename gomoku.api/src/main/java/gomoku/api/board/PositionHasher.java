package gomoku.api.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Follows the {@link PositionKey} of a board as stones come and go, for walks over millions of positions. It belongs to
 * one thread.
 *
 * <p>It keeps a Zobrist hash of the stones under each {@link Symmetry}. With {@code mix} as one step of SplitMix64, a
 * stone's code is {@code mix(50 * column + 2 * row + (black ? 0 : 1))}, and a board's is the exclusive or of its stones'.
 * The orientation with the least code, as a signed number, is the canonical one. The key's hash is
 * {@code mix(least ^ mix(salt + (black to move ? 0 : 1)))}, where the salt begins as {@code mix(-size)} and takes in
 * each character of the rule set's id as {@code mix(salt ^ character)}.
 */
public final class PositionHasher {
    private static final Symmetry[] SYMMETRIES = Symmetry.values();
    private static final int STRIDE = 25;
    private static final long[] CODES =
            LongStream.range(0, 2 * STRIDE * STRIDE).map(PositionHasher::mix).toArray();

    private final int size;
    private final long blackToMove;
    private final long whiteToMove;
    private final long[] codes = new long[SYMMETRIES.length];

    /** Begins with the stones of that board, under the rule set of that id. */
    public PositionHasher(String ruleId, Board board) {
        size = board.size();
        long salt = mix(-size);
        for (int i = 0; i < ruleId.length(); i++) {
            salt = mix(salt ^ ruleId.charAt(i));
        }
        blackToMove = mix(salt);
        whiteToMove = mix(salt + 1);
        for (Colour colour : Colour.values()) {
            board.stones(colour).forEach(stone -> toggle(stone, colour));
        }
    }

    /**
     * Adds a stone, or takes off the one that was added.
     *
     * @throws IllegalArgumentException if the point is off the board
     */
    public void toggle(Point point, Colour colour) {
        int column = point.column();
        int row = point.row();
        if (column < 0 || column >= size || row < 0 || row >= size) {
            throw new IllegalArgumentException(point + " is off the " + size + "x" + size + " board");
        }
        int side = colour == Colour.BLACK ? 0 : 1;
        for (int i = 0; i < codes.length; i++) {
            int cell = STRIDE * SYMMETRIES[i].column(column, row, size) + SYMMETRIES[i].row(column, row, size);
            codes[i] ^= CODES[2 * cell + side];
        }
    }

    /** The {@link PositionKey#hash} of the present stones. It makes no object. */
    public long hash(Colour toMove) {
        return mix(least() ^ (toMove == Colour.BLACK ? blackToMove : whiteToMove));
    }

    /** The key of the present stones. */
    public PositionKey key(Colour toMove) {
        long least = least();
        List<Symmetry> toCanonical = new ArrayList<>(1);
        for (int i = 0; i < codes.length; i++) {
            if (codes[i] == least) {
                toCanonical.add(SYMMETRIES[i]);
            }
        }
        return new PositionKey(hash(toMove), size, toCanonical);
    }

    private long least() {
        long least = Long.MAX_VALUE;
        for (long code : codes) {
            least = Math.min(least, code);
        }
        return least;
    }

    private static long mix(long value) {
        long z = value + 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
