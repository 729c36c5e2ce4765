package gomoku.ai.minimax.board;

import java.util.Arrays;

/**
 * The stones, with each row, column and diagonal held in one word at two bits a cell.
 *
 * <p>A word is a ring of 32 cells. The largest board leaves seven of them as wall, which serves both ends of the line,
 * so one rotation yields the <em>window</em> of any cell: itself and five neighbours each way.
 */
final class Lines {
    static final int EMPTY = 0;
    static final int WALL = 3;

    /** The bit of a window at which its own cell starts. */
    static final int CENTRE = 2 * Rules.MAX_REACH;

    private static final int NEIGHBOURS = 0x155555 & ~(1 << CENTRE);

    private final long[] words = new long[Cells.DIRECTIONS * 64];

    Lines(int size) {
        Arrays.fill(words, -1L);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                flip(Cells.of(column, row), WALL);
            }
        }
    }

    static int stone(int side) {
        return side + 1;
    }

    /** One bit for each empty neighbour in a window, at the place where that neighbour starts. */
    static int gaps(int window) {
        return ~(window | window >>> 1) & NEIGHBOURS;
    }

    /** The bits of a window that belong to cells at most so many steps from its own. */
    static int within(int reach) {
        return ((1 << (4 * reach + 1)) - 1) << (CENTRE - 2 * reach);
    }

    /** The cell that starts at the given bit of another cell's window. */
    static int neighbour(int cell, int direction, int bit) {
        return cell + ((bit - CENTRE) >> 1) * Cells.step(direction);
    }

    /** Puts the side's stone on an empty cell, or takes it off again. */
    void toggle(int cell, int side) {
        flip(cell, stone(side));
    }

    int window(int cell, int direction) {
        return (int) Long.rotateRight(words[line(cell, direction)], bit(cell, direction) - CENTRE);
    }

    /** The cell's line, turned so that shifting it by a neighbour's bit gives that neighbour's window. */
    long surroundings(int cell, int direction) {
        return Long.rotateRight(words[line(cell, direction)], bit(cell, direction) - 2 * CENTRE);
    }

    int content(int cell) {
        return (int) (words[line(cell, 0)] >>> bit(cell, 0)) & 3;
    }

    /** The first cell past the side's stones that adjoin a cell, going forwards (1) or back (-1), if it is empty. */
    int gapBeyond(int cell, int direction, int way, int side) {
        int window = window(cell, direction);
        for (int steps = 1; steps <= Rules.MAX_REACH; steps++) {
            int content = window >>> (CENTRE + 2 * way * steps) & 3;
            if (content != stone(side)) {
                return content == EMPTY ? cell + way * steps * Cells.step(direction) : Cells.NONE;
            }
        }
        return Cells.NONE;
    }

    private void flip(int cell, long content) {
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            words[line(cell, direction)] ^= content << bit(cell, direction);
        }
    }

    private static int line(int cell, int direction) {
        return switch (direction) {
            case 0 -> Cells.row(cell);
            case 1 -> 64 + Cells.column(cell);
            case 2 -> 160 + Cells.column(cell) - Cells.row(cell);
            default -> 192 + Cells.column(cell) + Cells.row(cell);
        };
    }

    private static int bit(int cell, int direction) {
        return 2 * (direction == 1 ? Cells.row(cell) : Cells.column(cell));
    }
}
