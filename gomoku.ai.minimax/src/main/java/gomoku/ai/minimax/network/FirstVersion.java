package gomoku.ai.minimax.network;

import java.nio.ShortBuffer;

/**
 * Weights as version 1 stored them: 32 lanes a side, pooled over the whole board alone, and one hidden layer of 32. Two
 * slices hold them, and compute the same to the bit.
 */
final class FirstVersion {
    static final NetworkShape SHAPE = new NetworkShape(2, 32, 0);

    private static final Layout LAYOUT = new Layout(SHAPE);
    private static final int HALF = Slice.CELL_LANES / 2;
    private static final int PARTS = Layout.THRESHOLDS / Layout.PART;
    private static final int POLICY_ROWS = SHAPE.hidden() + 2;

    /** How many numbers one side has. */
    static final int COUNT = (2 * PARTS + 4 * (SHAPE.hidden() + POLICY_ROWS)) * HALF
            + (LAYOUT.policy - LAYOUT.hiddenBias)
            + (LAYOUT.count - LAYOUT.nearness);

    private FirstVersion() {}

    /** Reads the next side. */
    static short[] read(ShortBuffer stored) {
        short[] weights = new short[LAYOUT.count];
        for (int part = 0; part < PARTS; part++) {
            stored.get(weights, part * Layout.PART, HALF);
            stored.get(weights, Layout.SLICE + part * Layout.PART, HALF);
        }
        for (int quarter = 0; quarter < 4; quarter++) {
            int input = place(quarter, Slice.INPUTS);
            stored.get(weights, LAYOUT.hiddenWeights + input * SHAPE.hidden(), HALF * SHAPE.hidden());
        }
        stored.get(weights, LAYOUT.hiddenBias, LAYOUT.policy - LAYOUT.hiddenBias);
        for (int row = 0; row < POLICY_ROWS; row++) {
            for (int quarter = 0; quarter < 4; quarter++) {
                stored.get(
                        weights, LAYOUT.policy + row * LAYOUT.policyLanes + place(quarter, Slice.POLICY_LANES), HALF);
            }
        }
        stored.get(weights, LAYOUT.nearness, LAYOUT.count - LAYOUT.nearness);
        return weights;
    }

    /** Where a quarter of the stored lanes goes. The first two are the mover's, and each slice takes one of those. */
    private static int place(int quarter, int sliceLength) {
        return quarter % 2 * sliceLength + quarter / 2 * HALF;
    }
}
