package gomoku.ai.minimax.network;

import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Weights;
import java.nio.ShortBuffer;

/**
 * Weights as version 1 stored them: 32 lanes a side, pooled over the whole board alone, one hidden layer of 32, and the
 * score as the only output. Two slices and like heads hold them, and compute the same to the bit.
 */
final class FirstVersion {
    static final NetworkShape SHAPE = new NetworkShape(2, 32, 0);

    private static final Layout LAYOUT = new Layout(SHAPE);
    private static final int HALF = Slice.CELL_LANES / 2;
    private static final int PARTS = Layout.THRESHOLDS / Layout.PART;
    private static final int POLICY_ROWS = SHAPE.hidden() + 2;

    /** How many numbers one side has. */
    static final int COUNT = (2 * PARTS + 4 * (SHAPE.hidden() + POLICY_ROWS)) * HALF
            + (Features.SITUATIONS + 1) * SHAPE.hidden()
            + Features.SITUATIONS
            + Weights.BUCKETS * Features.DISTANCES;

    private FirstVersion() {}

    /** Reads the next side. */
    static short[] read(ShortBuffer stored) {
        short[] weights = new short[LAYOUT.count];
        for (int part = 0; part < PARTS; part++) {
            stored.get(weights, part * Layout.PART, HALF);
            stored.get(weights, Layout.SLICE + part * Layout.PART, HALF);
        }
        int start = stored.position();
        for (int head = 0; head < Layout.HEADS; head++) {
            short[] own = readHead(stored.position(start), head / Layout.PHASES);
            System.arraycopy(own, 0, weights, LAYOUT.headStart(head), own.length);
        }
        return weights;
    }

    /** The one stored head has the policy's biases and nearness for both pressures. */
    private static short[] readHead(ShortBuffer stored, int pressure) {
        short[] head = new short[LAYOUT.headLength];
        for (int quarter = 0; quarter < 4; quarter++) {
            int input = place(quarter, Slice.INPUTS);
            stored.get(head, LAYOUT.hiddenWeights + input * SHAPE.hidden(), HALF * SHAPE.hidden());
        }
        stored.get(head, LAYOUT.hiddenBias, LAYOUT.policy - LAYOUT.hiddenBias);
        for (int at = LAYOUT.outputWeights; at < head.length; at += Layout.OUTPUTS) {
            head[at + Layout.SCORE] = stored.get();
        }
        int policy = stored.position();
        for (int row = 0; row <= SHAPE.hidden(); row++) {
            stored.position(policy + (row < SHAPE.hidden() ? row : row + pressure) * 4 * HALF);
            for (int quarter = 0; quarter < 4; quarter++) {
                stored.get(head, LAYOUT.policy + row * LAYOUT.policyLanes + place(quarter, Slice.POLICY_LANES), HALF);
            }
        }
        int nearness = policy + POLICY_ROWS * 4 * HALF;
        for (int owner = 0; owner < 2; owner++) {
            int from = nearness + Weights.bucket(pressure, owner) * Features.DISTANCES;
            stored.get(from, head, LAYOUT.nearness(owner), Features.DISTANCES);
        }
        stored.position(nearness + Weights.BUCKETS * Features.DISTANCES);
        return head;
    }

    /** Where a quarter of the stored lanes goes. The first two are the mover's, and each slice takes one of those. */
    private static int place(int quarter, int sliceLength) {
        return quarter % 2 * sliceLength + quarter / 2 * HALF;
    }
}
