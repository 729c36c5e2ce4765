package gomoku.ai.minimax.network;

import gomoku.ai.minimax.board.CellFeatures.Changes;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjIntConsumer;

/**
 * Dummy work for {@link Kernels} that gets them compiled and shows when they are. Its loops are short, or each would
 * first be compiled for the call that is running in it, which takes as long again.
 */
final class KernelWarmUp {
    /** Where vectors are still no quicker after so many rounds, the processor or this Java cannot make use of them. */
    private static final int MOST_ROUNDS = 2000;

    /** The few calls of a round are short, so a pause of the thread could decide one. It will not decide several. */
    private static final int ROUNDS_TO_WIN = 5;

    private static final int CALLS = 16;
    private static final int LANES = 32;
    private static final long PAUSE_NANOS = 1_000_000;

    private final Accumulator slice = new Accumulator(new Pools(9), new short[Slice.ROW], new short[Slice.INPUTS]);
    private final Changes changes = new Changes();
    private final long[] features = new long[CALLS];
    private final int[] moves = new int[features.length];
    private final int[] ratings = new int[features.length];
    private final int[] weights = new int[LANES * LANES];
    private final int[][] layers = {new int[LANES], new int[LANES / 2], new int[0]};

    /** Exercises both until the challenger is the quicker in each of its loops, or has had its chance. */
    boolean overtakes(Kernels challenger, Kernels holder) {
        List<ObjIntConsumer<Kernels>> loops = List.of(
                (kernels, call) -> kernels.updateCells(slice, changes(call)),
                (kernels, call) -> kernels.updateLines(slice, changes(call)),
                (kernels, call) -> kernels.rate(slice, moves, features, call, ratings),
                (kernels, call) -> kernels.poolRegions(slice),
                (kernels, call) -> kernels.poolLines(slice),
                (kernels, call) -> kernels.dense(layers[call % 2], weights, 0, 0, 1, layers[call % 3]));
        return loops.stream().allMatch(loop -> overtakes(loop, challenger, holder));
    }

    private Changes changes(int call) {
        changes.count = call;
        return changes;
    }

    private static boolean overtakes(ObjIntConsumer<Kernels> loop, Kernels challenger, Kernels holder) {
        int won = 0;
        for (int round = 0; round < MOST_ROUNDS && won < ROUNDS_TO_WIN; round++) {
            won = time(loop, challenger) < time(loop, holder) ? won + 1 : 0;
            // Leaves the processor to the compiler, which is what we are waiting for.
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        return won == ROUNDS_TO_WIN;
    }

    private static long time(ObjIntConsumer<Kernels> loop, Kernels kernels) {
        long start = System.nanoTime();
        for (int call = 0; call < CALLS; call++) {
            loop.accept(kernels, call);
        }
        return System.nanoTime() - start;
    }
}
