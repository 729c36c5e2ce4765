package gomoku.ai.minimax.network;

import java.util.Arrays;

/**
 * What the {@link Kernels} work on: one slice's weights, and a stack with a frame of its sums for each position on the way
 * to the present one.
 */
final class Accumulator {
    private static final int FIRST_FRAMES = 64;

    final Pools pools;
    final short[] rows;
    final short[] thresholds;
    final short[] pooled = new short[Slice.INPUTS];
    final short[] policyWeights = new short[Slice.POLICY_LANES];
    short[] sums;

    /** Where the present position's frame starts. */
    int frame;

    Accumulator(Pools pools, short[] rows, short[] thresholds) {
        this.pools = pools;
        this.rows = rows;
        this.thresholds = thresholds;
        sums = new short[FIRST_FRAMES * pools.frameLength];
    }

    void moveTo(int ply) {
        frame = ply * pools.frameLength;
    }

    /** Moves to a ply, whose frame becomes a copy of the one before. */
    void begin(int ply) {
        moveTo(ply);
        if (frame == sums.length) {
            sums = Arrays.copyOf(sums, 2 * frame);
        }
        System.arraycopy(sums, frame - pools.frameLength, sums, frame, pools.frameLength);
    }
}
