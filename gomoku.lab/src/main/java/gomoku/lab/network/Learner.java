package gomoku.lab.network;

import static gomoku.ai.minimax.network.Layout.COUNT;
import static gomoku.ai.minimax.network.Layout.LANES;
import static gomoku.ai.minimax.network.Layout.WIDTH;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.network.Layout;
import gomoku.ai.minimax.network.NetworkFile;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A network's weights in floating point, and the steps by which they learn: Adam, with decay. */
final class Learner {
    private static final float BETA1 = 0.9f;
    private static final float BETA2 = 0.995f;
    private static final float EPSILON = 1e-3f;

    /** Draws arrangements back to where they started, so that a few positions cannot make much of a rare one. */
    private static final float DECAY = 1;

    /** No weight grows past this, which keeps it well within 16 bits. */
    private static final float LARGEST = 4;

    /** For each side, laid out by {@link Layout}. The sides share one array where the rules treat them alike. */
    final float[][] weights;

    final float[][] gradients;

    /** Both sides' rows for each feature. */
    final float[] rows;

    final float[] rowGradients;

    private final float[][] starts;
    private final float[][] firstMoments;
    private final float[][] secondMoments;
    private final int[][] parts;
    private final int sides;

    Learner(LineFeatures features, NetworkFile start, int sides) {
        this.sides = sides;
        weights = perSide();
        gradients = perSide();
        starts = perSide();
        firstMoments = perSide();
        secondMoments = perSide();
        rows = new float[features.count() * LANES];
        rowGradients = new float[rows.length];
        parts = new int[2 * features.count()][];
        Arrays.setAll(parts, view -> Layout.parts(features, view / 2, view % 2));
        for (int side = 0; side < sides; side++) {
            for (int i = 0; i < COUNT; i++) {
                starts[side][i] = start.side(side)[i] / unit(i);
                weights[side][i] = starts[side][i];
            }
        }
        composeRows();
    }

    /** Small random weights to start from. */
    static NetworkFile untrained(long seed) {
        var random = new SplittableRandom(seed);
        short[] weights = new short[COUNT];
        for (int i = Layout.SHAPES; i < Layout.POLICY_BIAS; i++) {
            weights[i] = (short) Math.round(random.nextGaussian() * 0.1 * unit(i));
        }
        return new NetworkFile(List.of(weights));
    }

    NetworkFile quantised() {
        var result = new ArrayList<short[]>();
        for (int side = 0; side < sides; side++) {
            result.add(new short[COUNT]);
            for (int i = 0; i < COUNT; i++) {
                result.get(side)[i] = (short) Math.round(weights[side][i] * unit(i));
            }
        }
        return new NetworkFile(result);
    }

    void save(DataOutput out) throws IOException {
        for (float[] numbers : state()) {
            for (float number : numbers) {
                out.writeFloat(number);
            }
        }
    }

    void restore(DataInput in) throws IOException {
        for (float[] numbers : state()) {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = in.readFloat();
            }
        }
        composeRows();
    }

    private List<float[]> state() {
        return Stream.of(weights, firstMoments, secondMoments)
                .flatMap(Arrays::stream)
                .toList();
    }

    /** Moves the weights against the gradients that have gathered, and clears those. */
    void step(float rate) {
        for (int view = 0; view < parts.length; view++) {
            for (int part : parts[view]) {
                VectorFloats.add(1, rowGradients, view * WIDTH, gradients[view % 2], part, WIDTH);
            }
        }
        Arrays.fill(rowGradients, 0);
        for (int side = 0; side < sides; side++) {
            step(side, 0, Layout.SHAPES, rate, DECAY);
            step(side, Layout.SHAPES, COUNT, rate, 0);
            for (int i = Layout.SHAPES; i < COUNT; i++) {
                weights[side][i] = Math.max(-LARGEST, Math.min(LARGEST, weights[side][i]));
            }
            Arrays.fill(gradients[side], 0);
        }
        composeRows();
    }

    private void step(int side, int from, int to, float rate, float decay) {
        float[] start = starts[side];
        float[] weight = weights[side];
        float[] gradient = gradients[side];
        float[] firstMoment = firstMoments[side];
        float[] secondMoment = secondMoments[side];
        for (int i = from; i < to; i++) {
            // The tiny addends keep unused numbers from fading into denormals, which are very slow.
            firstMoment[i] = BETA1 * firstMoment[i] + (1 - BETA1) * gradient[i] + 1e-20f;
            secondMoment[i] = BETA2 * secondMoment[i] + (1 - BETA2) * gradient[i] * gradient[i] + 1e-20f;
        }
        for (int i = from; i < to; i++) {
            weight[i] -= rate
                    * (firstMoment[i] / ((float) Math.sqrt(secondMoment[i]) + EPSILON)
                            + decay * (weight[i] - start[i]));
        }
    }

    private void composeRows() {
        Arrays.fill(rows, 0);
        for (int view = 0; view < parts.length; view++) {
            float[] own = weights[view % 2];
            for (int part : parts[view]) {
                boolean bare = parts[view].length == 1;
                for (int i = part; bare && i < part + WIDTH; i++) {
                    own[i] = Math.min(0, own[i]);
                }
                VectorFloats.add(1, own, part, rows, view * WIDTH, WIDTH);
            }
        }
    }

    private float[][] perSide() {
        float[] black = new float[COUNT];
        return new float[][] {black, sides == 1 ? black : new float[COUNT]};
    }

    private static float unit(int index) {
        return index < Layout.HIDDEN_WEIGHTS ? Layout.ONE : Layout.UNIT;
    }
}
