package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Kernels.row;
import static gomoku.ai.minimax.network.Layout.LANES;
import static gomoku.ai.minimax.network.Layout.WIDTH;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The inner loops on the processor's vector instructions. No other class names the Vector API, which may be missing.
 *
 * <p>A vector is never handed to a method of ours: if the compiler chose not to inline it, each would be allocated.
 */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Short> SHORTS =
            ShortVector.SPECIES_PREFERRED.length() > WIDTH ? ShortVector.SPECIES_512 : ShortVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = SHORTS.withLanes(int.class);
    private static final int STEP = SHORTS.length();
    private static final int INT_STEP = INTS.length();

    @Override
    public void update(short[] rows, long[] cells, int[] newFeatures, int count, short[] pools, int from) {
        ShortVector zero = ShortVector.zero(SHORTS);
        ShortVector one = ShortVector.broadcast(SHORTS, (short) Layout.ONE);
        for (int lane = 0; lane < LANES; lane += STEP) {
            ShortVector pool = ShortVector.fromArray(SHORTS, pools, from + lane);
            for (int i = 0; i < count; i++) {
                long cell = cells[i];
                ShortVector kept = ShortVector.fromArray(SHORTS, rows, row(cell, 1) + lane)
                        .add(ShortVector.fromArray(SHORTS, rows, row(cell, 2) + lane))
                        .add(ShortVector.fromArray(SHORTS, rows, row(cell, 3) + lane));
                ShortVector before = kept.add(ShortVector.fromArray(SHORTS, rows, row(cell, 0) + lane));
                ShortVector after = kept.add(ShortVector.fromArray(SHORTS, rows, row(newFeatures[i], 0) + lane));
                pool = pool.add(after.max(zero).min(one).sub(before.max(zero).min(one)));
            }
            pool.intoArray(pools, from + LANES + lane);
        }
    }

    @Override
    public void dense(int[] inputs, int[] weights, int matrix, int bias, int biasScale, int[] outputs) {
        for (int out = 0; out < outputs.length; out += 2 * INT_STEP) {
            IntVector low = IntVector.fromArray(INTS, weights, bias + out).mul(biasScale);
            IntVector high =
                    IntVector.fromArray(INTS, weights, bias + out + INT_STEP).mul(biasScale);
            int at = matrix + out;
            for (int in = 0; in < inputs.length; in++, at += outputs.length) {
                IntVector input = IntVector.broadcast(INTS, inputs[in]);
                low = low.add(IntVector.fromArray(INTS, weights, at).mul(input));
                high = high.add(
                        IntVector.fromArray(INTS, weights, at + INT_STEP).mul(input));
            }
            low.intoArray(outputs, out);
            high.intoArray(outputs, out + INT_STEP);
        }
    }

    @Override
    public void rate(short[] rows, long[] cells, int count, short[] policyWeights, int[] ratings) {
        ShortVector zero = ShortVector.zero(SHORTS);
        ShortVector one = ShortVector.broadcast(SHORTS, (short) Layout.ONE);
        for (int i = 0; i < count; i++) {
            long cell = cells[i];
            ShortVector sum = zero;
            for (int lane = 0; lane < LANES; lane += STEP) {
                ShortVector activations = ShortVector.fromArray(SHORTS, rows, row(cell, 0) + lane)
                        .add(ShortVector.fromArray(SHORTS, rows, row(cell, 1) + lane))
                        .add(ShortVector.fromArray(SHORTS, rows, row(cell, 2) + lane))
                        .add(ShortVector.fromArray(SHORTS, rows, row(cell, 3) + lane));
                ShortVector products =
                        activations.max(zero).min(one).mul(ShortVector.fromArray(SHORTS, policyWeights, lane));
                sum = sum.add(products.lanewise(VectorOperators.ASHR, ROOM));
            }
            ratings[i] = sum.reduceLanes(VectorOperators.ADD);
        }
    }
}
