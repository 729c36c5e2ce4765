package gomoku.lab.network;

import static gomoku.ai.minimax.network.Layout.LANES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's inner loops. Lengths are multiples of 16. */
final class VectorFloats {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int STEP = FLOATS.length();

    private VectorFloats() {}

    /** Works out each cell's activations, and adds them up. */
    static void activate(float[] rows, long[] cells, float[] activations, float[] pool) {
        FloatVector zero = FloatVector.zero(FLOATS);
        FloatVector one = FloatVector.broadcast(FLOATS, 1f);
        Arrays.fill(pool, 0);
        for (int i = 0; i < cells.length; i++) {
            long cell = cells[i];
            for (int lane = 0; lane < LANES; lane += STEP) {
                FloatVector sum = FloatVector.fromArray(FLOATS, rows, row(cell, 0) + lane)
                        .add(FloatVector.fromArray(FLOATS, rows, row(cell, 1) + lane))
                        .add(FloatVector.fromArray(FLOATS, rows, row(cell, 2) + lane))
                        .add(FloatVector.fromArray(FLOATS, rows, row(cell, 3) + lane));
                // The bits of floats that are not negative sort like the floats, and compare several times faster.
                FloatVector activate = sum.reinterpretAsInts()
                        .max(zero.reinterpretAsInts())
                        .min(one.reinterpretAsInts())
                        .reinterpretAsFloats();
                activate.intoArray(activations, i * LANES + lane);
                activate.add(FloatVector.fromArray(FLOATS, pool, lane)).intoArray(pool, lane);
            }
        }
    }

    /** Hands to each cell's rows, in the lanes that were not clipped, the pool's gradient and its own times the policy weights. */
    static void backward(
            long[] cells, float[] activations, float[] pool, float[] own, float[] policyWeights, float[] gradients) {
        FloatVector zero = FloatVector.zero(FLOATS);
        for (int i = 0; i < cells.length; i++) {
            long cell = cells[i];
            FloatVector share = FloatVector.broadcast(FLOATS, own[i]);
            for (int lane = 0; lane < LANES; lane += STEP) {
                FloatVector activate = FloatVector.fromArray(FLOATS, activations, i * LANES + lane);
                FloatVector backward = FloatVector.fromArray(FLOATS, policyWeights, lane)
                        .fma(share, FloatVector.fromArray(FLOATS, pool, lane))
                        .blend(zero, activate.mul(activate).eq(activate));
                int a = row(cell, 0) + lane;
                int b = row(cell, 1) + lane;
                int c = row(cell, 2) + lane;
                int d = row(cell, 3) + lane;
                FloatVector.fromArray(FLOATS, gradients, a).add(backward).intoArray(gradients, a);
                FloatVector.fromArray(FLOATS, gradients, b).add(backward).intoArray(gradients, b);
                FloatVector.fromArray(FLOATS, gradients, c).add(backward).intoArray(gradients, c);
                FloatVector.fromArray(FLOATS, gradients, d).add(backward).intoArray(gradients, d);
            }
        }
    }

    static float dot(float[] a, int inA, float[] b, int inB, int length) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int i = 0; i < length; i += STEP) {
            sum = FloatVector.fromArray(FLOATS, a, inA + i).fma(FloatVector.fromArray(FLOATS, b, inB + i), sum);
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    /** Adds a multiple of one stretch of numbers to another. */
    static void add(float factor, float[] from, int inFrom, float[] to, int inTo, int length) {
        FloatVector factors = FloatVector.broadcast(FLOATS, factor);
        for (int i = 0; i < length; i += STEP) {
            FloatVector.fromArray(FLOATS, from, inFrom + i)
                    .fma(factors, FloatVector.fromArray(FLOATS, to, inTo + i))
                    .intoArray(to, inTo + i);
        }
    }

    private static int row(long cell, int place) {
        return (char) (cell >>> (16 * place)) * LANES;
    }
}
