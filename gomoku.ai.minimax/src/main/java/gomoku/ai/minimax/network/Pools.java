package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Slice.CELL_LANES;
import static gomoku.ai.minimax.network.Slice.LINE_LANES;

import gomoku.ai.minimax.board.Cells;

/**
 * Where a slice's sums for one position lie in their frame, on a board of one size: the whole board's first, then each
 * block's, then each line's. A block has about 3 by 3 cells, and empty blocks surround the board, with one column serving
 * both edges. A region is any block with the next one and the two above them, so every cell lies in four.
 */
public final class Pools {
    public static final int BLOCK_START = CELL_LANES;

    /** From a block's sums to those of the block above. */
    public final int blockRow;

    /** The blocks before this one start a region. */
    public final int regionEnd;

    public final int lineStart;
    public final int frameLength;

    /** For each cell, where its block's sums start. */
    public final int[] blocks = new int[Cells.LIMIT];

    /** For each cell, where its lines' sums start, in sixteen bits for each direction. */
    public final long[] lines = new long[Cells.LIMIT];

    public Pools(int size) {
        // An odd number of blocks lies alike from either edge.
        int across = size / 3 | 1;
        blockRow = (across + 1) * CELL_LANES;
        regionEnd = BLOCK_START + (across + 1) * blockRow;
        lineStart = regionEnd + blockRow + CELL_LANES;
        frameLength = lineStart + (6 * size - 2) * LINE_LANES;
        // One flat loop: with another inside it for the directions, Java 17.0.15 compiles the blocks' stores away.
        for (int i = 0; i < size * size; i++) {
            int x = i % size;
            int y = i / size;
            int column = 1 + (2 * x + 1) * across / (2 * size);
            int row = 1 + (2 * y + 1) * across / (2 * size);
            blocks[Cells.of(x, y)] = BLOCK_START + row * blockRow + column * CELL_LANES;
            lines[Cells.of(x, y)] = line(y)
                    | line(size + x) << 16
                    | line(3 * size - 1 + x - y) << 32
                    | line(4 * size - 1 + x + y) << 48;
        }
    }

    /** One of the four numbers that are packed in a word. */
    public static int unpack(long word, int place) {
        return (char) (word >>> (16 * place));
    }

    private long line(int number) {
        return lineStart + (long) number * LINE_LANES;
    }
}
