package gomoku.ai.minimax.network;

/**
 * The network's inner loops. All sums wrap around, so their order does not matter and every implementation gives the
 * same result to the bit. A cell is given as its four features, sixteen bits each.
 */
interface Kernels {
    /** How far {@link #rate} shifts. */
    int ROOM = 2;

    /**
     * Writes, after the pool at {@code from}, what it becomes when each of the cells has the feature in its low bits
     * replaced by a new one.
     */
    void update(short[] rows, long[] cells, int[] newFeatures, int count, short[] pools, int from);

    /**
     * One layer: each output is its bias times {@code biasScale}, plus the inputs times their weights. The weights hold
     * a row of outputs for each input from {@code matrix} on, and the biases from {@code bias} on.
     */
    void dense(int[] inputs, int[] weights, int matrix, int bias, int biasScale, int[] outputs);

    /** Gives each cell the sum, in 16 bits, of its activations times the policy weights, each product shifted right to make room. */
    void rate(short[] rows, long[] cells, int count, short[] policyWeights, int[] ratings);

    /** Where the row starts for the feature in one of a cell's four places. */
    static int row(long cell, int place) {
        return (char) (cell >>> (16 * place)) * Layout.LANES;
    }
}
