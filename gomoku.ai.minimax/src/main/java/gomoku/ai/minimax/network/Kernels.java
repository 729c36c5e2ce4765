package gomoku.ai.minimax.network;

import gomoku.ai.minimax.board.CellFeatures.Changes;

/**
 * The network's inner loops. All sums wrap around, so their order does not matter and every implementation gives the
 * same result to the bit.
 */
interface Kernels {
    /** How far {@link #rate} shifts each product, and the sums of lines. The rows hold their gates shifted as far. */
    int ROOM = 2;

    /** How far it shifts the gated lines of a cell, which leaves them the unit of the gates. */
    int GATED_ROOM = 5;

    /** Brings the sums of the board and of its blocks into line with a move. */
    void updateCells(Accumulator slice, Changes changes);

    /** Brings the sums of the lines into line with a move. */
    void updateLines(Accumulator slice, Changes changes);

    void poolRegions(Accumulator slice);

    void poolLines(Accumulator slice);

    /**
     * One layer: each output is its bias times {@code biasScale}, plus the inputs times their weights. The weights hold
     * a row of outputs for each input from {@code matrix} on, and the biases from {@code bias} on.
     */
    void dense(int[] inputs, int[] weights, int matrix, int bias, int biasScale, int[] outputs);

    /** Adds to each move's rating the sum, in 16 bits, of the policy weights times its activation and its gated lines. */
    void rate(Accumulator slice, int[] moves, long[] features, int count, int[] ratings);

    /** Divides by a power of two. */
    static int rounded(int number, int divisor) {
        return (number + divisor / 2) >> Integer.numberOfTrailingZeros(divisor);
    }
}
