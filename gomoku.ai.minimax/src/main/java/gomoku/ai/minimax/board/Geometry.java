package gomoku.ai.minimax.board;

import java.util.SplittableRandom;

/** What is fixed for a board of one size: its cells, their neighbourhoods as bit sets, and their hash keys. */
final class Geometry {
    static final long TURN_KEY = 0x9e3779b97f4a7c15L;
    private static final long[] KEYS = new long[2 * Cells.LIMIT];

    static {
        var random = new SplittableRandom(5);
        for (int i = 0; i < KEYS.length; i++) {
            KEYS[i] = random.nextLong();
        }
    }

    /** The length of a set of cells. */
    final int words;

    final int[] cells;

    /** For each cell, the set of those within two steps of it, or three along a line. */
    final long[] neighbourhoods;

    Geometry(int size) {
        words = Cells.of(size - 1, size - 1) / Long.SIZE + 1;
        cells = new int[size * size];
        neighbourhoods = new long[words * Long.SIZE * words];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = Cells.of(i % size, i / size);
            markNeighbourhood(i % size, i / size, size);
        }
    }

    static long key(int cell, int side) {
        return KEYS[2 * cell + side];
    }

    /** Appends the cells in one word of a set to a list, and returns the list's new length. */
    static int append(long bits, int word, int[] list, int length) {
        int end = length;
        for (long left = bits; left != 0; left &= left - 1) {
            list[end++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        }
        return end;
    }

    private void markNeighbourhood(int column, int row, int size) {
        int cell = Cells.of(column, row);
        for (int y = Math.max(0, row - 3); y <= Math.min(size - 1, row + 3); y++) {
            for (int x = Math.max(0, column - 3); x <= Math.min(size - 1, column + 3); x++) {
                int other = Cells.of(x, y);
                if ((Math.abs(x - column) < 3 && Math.abs(y - row) < 3) || Cells.aligned(cell, other, 3)) {
                    neighbourhoods[cell * words + other / Long.SIZE] |= 1L << other;
                }
            }
        }
    }
}
