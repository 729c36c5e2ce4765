package gomoku.lab.network;

import static gomoku.ai.minimax.network.Layout.HIDDEN;
import static gomoku.ai.minimax.network.Layout.LANES;
import static gomoku.ai.minimax.network.Layout.WIDTH;
import static gomoku.lab.network.VectorFloats.add;
import static gomoku.lab.network.VectorFloats.dot;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.network.Layout;
import java.util.Arrays;

/** The forward and backward pass through a learner's network, for one position at a time. */
final class Pass {
    /** How much the policy loss counts beside the value loss. */
    private static final float POLICY_WEIGHT = 0.12f;

    private static final float POOL_SCALE = 1f / Layout.POOL_DIVISOR;

    private final Learner learner;
    private final float[] activations = new float[Cells.LIMIT * LANES];
    private final float[] pool = new float[LANES];
    private final float[] hidden = new float[HIDDEN];
    private final float[] policyWeights = new float[LANES];
    private final float[] chances = new float[Cells.LIMIT];
    private final float[] poolGradient = new float[LANES];
    private final float[] hiddenGradient = new float[HIDDEN];
    private final float[] policyGradient = new float[LANES];
    private final float[] logitGradient = new float[Cells.LIMIT];
    private float winRate;

    Pass(Learner learner) {
        this.learner = learner;
    }

    void forwards(EncodedPosition position) {
        float[] weights = learner.weights[position.side];
        VectorFloats.activate(learner.rows, position.cells, activations, pool);
        turn(pool, position);
        System.arraycopy(weights, Layout.HIDDEN_BIAS + position.situation * HIDDEN, hidden, 0, HIDDEN);
        for (int lane = 0; lane < LANES; lane++) {
            add(pool[lane] * POOL_SCALE, weights, Layout.HIDDEN_WEIGHTS + lane * HIDDEN, hidden, 0, HIDDEN);
        }
        System.arraycopy(weights, Layout.POLICY_BIAS + position.pressure * LANES, policyWeights, 0, LANES);
        for (int i = 0; i < HIDDEN; i++) {
            hidden[i] = Math.max(0, hidden[i]);
            add(hidden[i], weights, Layout.POLICY + i * LANES, policyWeights, 0, LANES);
        }
        turn(policyWeights, position);
        float score = weights[Layout.VALUE_BIAS + position.situation] + dot(hidden, 0, weights, Layout.VALUE, HIDDEN);
        winRate = (float) (1 / (1 + Math.exp(-score)));
        softmax(position, weights);
    }

    float winRate() {
        return winRate;
    }

    /** The chance that the move at this place among those on offer is the best. */
    float chance(int offer) {
        return chances[offer];
    }

    /** Adds the gradients for the position that last went forwards to the learner's. */
    void backwards(EncodedPosition position) {
        float[] weights = learner.weights[position.side];
        float[] gradients = learner.gradients[position.side];
        policyGradients(position, gradients);
        float scoreGradient = winRate - position.result;
        gradients[Layout.VALUE_BIAS + position.situation] += scoreGradient;
        add(scoreGradient, hidden, 0, gradients, Layout.VALUE, HIDDEN);
        add(1, policyGradient, 0, gradients, Layout.POLICY_BIAS + position.pressure * LANES, LANES);
        Arrays.fill(hiddenGradient, 0);
        for (int i = 0; i < HIDDEN; i++) {
            if (hidden[i] > 0) {
                int row = Layout.POLICY + i * LANES;
                hiddenGradient[i] =
                        scoreGradient * weights[Layout.VALUE + i] + dot(policyGradient, 0, weights, row, LANES);
                add(hidden[i], policyGradient, 0, gradients, row, LANES);
            }
        }
        add(1, hiddenGradient, 0, gradients, Layout.HIDDEN_BIAS + position.situation * HIDDEN, HIDDEN);
        for (int lane = 0; lane < LANES; lane++) {
            int row = Layout.HIDDEN_WEIGHTS + lane * HIDDEN;
            poolGradient[lane] = POOL_SCALE * dot(hiddenGradient, 0, weights, row, HIDDEN);
            add(pool[lane] * POOL_SCALE, hiddenGradient, 0, gradients, row, HIDDEN);
        }
        turn(poolGradient, position);
        VectorFloats.backward(
                position.cells, activations, poolGradient, logitGradient, policyWeights, learner.rowGradients);
    }

    private void softmax(EncodedPosition position, float[] weights) {
        float best = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < position.offers(); i++) {
            chances[i] = dot(activations, i * LANES, policyWeights, 0, LANES)
                    + weights[nearness(position, i, 0)]
                    + weights[nearness(position, i, 1)];
            best = Math.max(best, chances[i]);
        }
        float total = 0;
        for (int i = 0; i < position.offers(); i++) {
            chances[i] = (float) Math.exp(Math.max(-30, chances[i] - best));
            total += chances[i];
        }
        for (int i = 0; i < position.offers(); i++) {
            chances[i] /= total;
        }
    }

    private void policyGradients(EncodedPosition position, float[] gradients) {
        Arrays.fill(policyGradient, 0);
        Arrays.fill(logitGradient, position.offers(), position.cells.length, 0);
        for (int i = 0; i < position.offers(); i++) {
            logitGradient[i] = POLICY_WEIGHT * (chances[i] - (i < position.targets.length ? position.targets[i] : 0));
            gradients[nearness(position, i, 0)] += logitGradient[i];
            gradients[nearness(position, i, 1)] += logitGradient[i];
            add(logitGradient[i], activations, i * LANES, policyGradient, 0, LANES);
        }
        turn(policyGradient, position);
    }

    private static int nearness(EncodedPosition position, int offer, int owner) {
        return Layout.nearness(position.pressure, owner) + position.distances[2 * offer + owner];
    }

    /** Changes between the cells' order of lanes, with Black's first, and the head's, with the mover's first. */
    private static void turn(float[] lanes, EncodedPosition position) {
        for (int lane = 0; position.side == Rules.WHITE && lane < WIDTH; lane++) {
            float black = lanes[lane];
            lanes[lane] = lanes[WIDTH + lane];
            lanes[WIDTH + lane] = black;
        }
    }
}
