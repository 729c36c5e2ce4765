package gomoku.lab.network;

import static gomoku.lab.network.VectorFloats.add;

import gomoku.ai.minimax.network.Layout;
import java.util.Arrays;
import java.util.List;

/**
 * The steps by which one side's weights learn: Muon for each head's three matrices, and Adam for all else. The pools rise and fall
 * together, and with Adam alone the hidden layer takes three times as long to see past that.
 */
final class Optimiser {
    private static final float BETA1 = 0.9f;
    private static final float BETA2 = 0.995f;
    private static final float EPSILON = 1e-3f;

    /** Draws arrangements back to where they started, so that a few positions cannot make much of a rare one. */
    private static final float ARRANGEMENT_DECAY = 1;

    private static final float MATRIX_DECAY = 0.1f;

    /** The size of a matrix's step beside Adam's largest. */
    private static final float MATRIX_RATE = 0.5f;

    /** No weight but an arrangement's grows past this, which keeps it well within 16 bits. */
    private static final float LARGEST = 6;

    private static final int ORTHOGONALISING_ROUNDS = 9;

    private final Layout layout;
    private final float[] weights;
    private final float[] gradients;
    private final float[] start;
    private final float[] firstMoments;
    private final float[] secondMoments;

    Optimiser(Layout layout, float[] weights, float[] gradients) {
        this.layout = layout;
        this.weights = weights;
        this.gradients = gradients;
        start = weights.clone();
        firstMoments = new float[weights.length];
        secondMoments = new float[weights.length];
    }

    /** All that a run needs to go on. */
    List<float[]> state() {
        return List.of(weights, firstMoments, secondMoments);
    }

    /** Moves the weights against the gradients, and clears those. */
    void step(float rate) {
        for (int i = 0; i < weights.length; i++) {
            // The tiny addends keep unused numbers from fading into denormals, which are very slow.
            firstMoments[i] = BETA1 * firstMoments[i] + (1 - BETA1) * gradients[i] + 1e-20f;
            secondMoments[i] = BETA2 * secondMoments[i] + (1 - BETA2) * gradients[i] * gradients[i] + 1e-20f;
        }
        for (int slice = 0; slice < layout.firstHead; slice += Layout.SLICE) {
            adam(slice, slice + Layout.SHAPES, rate, ARRANGEMENT_DECAY);
            adam(slice + Layout.SHAPES, slice + Layout.SLICE, rate, 0);
            confine(slice + Layout.SHAPES, slice + Layout.THRESHOLDS, -LARGEST);
            confine(slice + Layout.THRESHOLDS, slice + Layout.SLICE, 0);
        }
        for (int head = layout.firstHead; head < layout.count; head += layout.headLength) {
            muon(head + layout.hiddenWeights, layout.inputs, layout.shape.hidden(), rate);
            adam(head + layout.hiddenBias, head + layout.policy, rate, 0);
            muon(head + layout.policy, layout.shape.hidden(), layout.policyLanes, rate);
            adam(head + layout.policyBias, head + layout.secondWeights, rate, 0);
            muon(head + layout.secondWeights, layout.shape.hidden(), layout.shape.secondHidden(), rate);
            adam(head + layout.secondBias, head + layout.headLength, rate, 0);
        }
        confine(layout.firstHead, layout.count, -LARGEST);
        Arrays.fill(gradients, 0);
    }

    private void confine(int from, int to, float least) {
        for (int i = from; i < to; i++) {
            weights[i] = Math.max(least, Math.min(LARGEST, weights[i]));
        }
    }

    private void adam(int from, int to, float rate, float decay) {
        for (int i = from; i < to; i++) {
            weights[i] -= rate
                    * (firstMoments[i] / ((float) Math.sqrt(secondMoments[i]) + EPSILON)
                            + decay * (weights[i] - start[i]));
        }
    }

    private void muon(int from, int rows, int columns, float rate) {
        float[] step = new float[rows * columns];
        for (int i = 0; i < step.length; i++) {
            step[i] = BETA1 * firstMoments[from + i] + (1 - BETA1) * gradients[from + i];
        }
        orthogonalise(step, columns);
        float size = MATRIX_RATE * (float) Math.sqrt(Math.max(rows, columns));
        for (int i = 0; i < step.length; i++) {
            weights[from + i] -= rate * (size * step[i] + MATRIX_DECAY * weights[from + i]);
        }
    }

    /**
     * Brings all but the tiniest singular values near to 1, by a Newton-Schulz iteration: X becomes 2X - XX'X, which
     * doubles small ones and leaves none above 1.1.
     */
    private static void orthogonalise(float[] matrix, int columns) {
        float norm = (float) Math.sqrt(VectorFloats.dot(matrix, 0, matrix, 0, matrix.length)) + 1e-12f;
        for (int i = 0; i < matrix.length; i++) {
            matrix[i] /= norm;
        }
        float[] gram = new float[(columns + 1) * columns];
        float[] row = new float[columns];
        float[] product = new float[columns];
        for (int round = 0; round < ORTHOGONALISING_ROUNDS; round++) {
            Arrays.fill(gram, 0);
            for (int i = 0; i < matrix.length; i++) {
                add(matrix[i], matrix, i - i % columns, gram, i % columns * columns, columns);
            }
            for (int at = 0; at < matrix.length; at += columns) {
                System.arraycopy(matrix, at, row, 0, columns);
                VectorFloats.dense(row, gram, 0, columns * columns, product);
                for (int i = 0; i < columns; i++) {
                    matrix[at + i] = 2 * row[i] - product[i];
                }
            }
        }
    }
}
