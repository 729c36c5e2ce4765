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

    /** Works out each cell's views, and adds them up. */
    static void view(float[] rows, long[] cells, float[] views, float[] pool) {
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
                FloatVector view = sum.reinterpretAsInts()
                        .max(zero.reinterpretAsInts())
                        .min(one.reinterpretAsInts())
                        .reinterpretAsFloats();
                view.intoArray(views, i * LANES + lane);
                view.add(FloatVector.fromArray(FLOATS, pool, lane)).intoArray(pool, lane);
            }
        }
    }

    /** Hands to each cell's rows, in the lanes that were not clipped, the pool's blame and its own times the taste. */
    static void blame(long[] cells, float[] views, float[] pool, float[] own, float[] taste, float[] gradients) {
        FloatVector zero = FloatVector.zero(FLOATS);
        for (int i = 0; i < cells.length; i++) {
            long cell = cells[i];
            FloatVector share = FloatVector.broadcast(FLOATS, own[i]);
            for (int lane = 0; lane < LANES; lane += STEP) {
                FloatVector view = FloatVector.fromArray(FLOATS, views, i * LANES + lane);
                FloatVector blame = FloatVector.fromArray(FLOATS, taste, lane)
                        .fma(share, FloatVector.fromArray(FLOATS, pool, lane))
                        .blend(zero, view.mul(view).eq(view));
                int a = row(cell, 0) + lane;
                int b = row(cell, 1) + lane;
                int c = row(cell, 2) + lane;
                int d = row(cell, 3) + lane;
                FloatVector.fromArray(FLOATS, gradients, a).add(blame).intoArray(gradients, a);
                FloatVector.fromArray(FLOATS, gradients, b).add(blame).intoArray(gradients, b);
                FloatVector.fromArray(FLOATS, gradients, c).add(blame).intoArray(gradients, c);
                FloatVector.fromArray(FLOATS, gradients, d).add(blame).intoArray(gradients, d);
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
