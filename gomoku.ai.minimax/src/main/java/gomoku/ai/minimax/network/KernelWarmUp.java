package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Layout.LANES;

import java.util.concurrent.locks.LockSupport;

/**
 * Dummy work that gets the vector {@link Kernels} compiled, and shows when they are. Its loops are only a few turns
 * long: longer ones would be compiled once more while they run, which would take as long again.
 */
final class KernelWarmUp {
    /** Where vectors are still slow after so many rounds, the processor or this Java cannot make use of them. */
    private static final int MOST_ROUNDS = 3000;

    /** A call takes some 30 ns on vector instructions, and several thousand while Java only imitates them. */
    private static final long COMPILED_NANOS = 400;

    private static final int LOOPS = 3;
    private static final int CALLS = 16;
    private static final int LENGTHS = 4;
    private static final long PAUSE_NANOS = 2_000_000;

    private final Kernels kernels;
    private final short[] rows = new short[LANES];
    private final long[] cells = new long[LENGTHS];
    private final int[] numbers = new int[LENGTHS];
    private final short[] pools = new short[2 * LANES];
    private final int[] weights = new int[LENGTHS * LANES];
    private final int[] outputs = new int[LANES];

    KernelWarmUp(Kernels kernels) {
        this.kernels = kernels;
    }

    /** Says whether all the loops became quick. A busy machine can make a round slow, but never quick. */
    boolean run() {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            boolean compiled = true;
            for (int loop = 0; loop < LOOPS; loop++) {
                compiled &= time(loop) < CALLS * COMPILED_NANOS;
            }
            if (compiled) {
                return true;
            }
            // Leaves the processor to the compiler, which is what we are waiting for.
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        return false;
    }

    private long time(int loop) {
        long start = System.nanoTime();
        for (int call = 0; call < CALLS; call++) {
            switch (loop) {
                case 0 -> kernels.update(rows, cells, numbers, call % LENGTHS, pools, 0);
                case 1 -> kernels.rate(rows, cells, call % LENGTHS, pools, numbers);
                default -> kernels.dense(numbers, weights, 0, 0, 1, outputs);
            }
        }
        return System.nanoTime() - start;
    }
}
