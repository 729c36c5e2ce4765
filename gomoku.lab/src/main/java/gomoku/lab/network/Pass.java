package gomoku.lab.network;

import static gomoku.lab.network.VectorFloats.add;
import static gomoku.lab.network.VectorFloats.dense;
import static gomoku.lab.network.VectorFloats.denseBackward;
import static gomoku.lab.network.VectorFloats.dot;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.network.Layout;
import java.util.Arrays;
import java.util.List;

/** The forward and backward pass through a learner's network, for one position at a time. */
final class Pass {
    /** How much the policy loss counts beside the value loss. */
    static final float POLICY_WEIGHT = 0.2f;

    private static final float POOL_SCALE = 1f / Layout.POOL_DIVISOR;

    private final Learner learner;
    private final Layout layout;
    private final List<VectorSlice> slices;
    private final int[][] inputOrders;
    private final int[][] policyOrders;

    // With the mover's lanes first.
    private final float[] inputs;
    private final float[] inputGradient;
    private final float[] policy;
    private final float[] policyGradient;

    private final float[] hidden;
    private final float[] hiddenGradient;
    private final float[] secondHidden;
    private final float[] secondGradient;
    private final float[] chances = new float[Cells.LIMIT];
    private final float[] scoreGradients = new float[Cells.LIMIT];
    private float winRate;

    Pass(Learner learner) {
        this.learner = learner;
        layout = learner.layout;
        slices = learner.slices;
        inputOrders = new int[][] {layout.inputOrder(Rules.BLACK), layout.inputOrder(Rules.WHITE)};
        policyOrders = new int[][] {layout.policyOrder(Rules.BLACK), layout.policyOrder(Rules.WHITE)};
        inputs = new float[layout.inputs];
        inputGradient = inputs.clone();
        policy = new float[layout.policyLanes];
        policyGradient = policy.clone();
        hidden = new float[layout.shape.hidden()];
        hiddenGradient = hidden.clone();
        secondHidden = new float[layout.shape.secondHidden()];
        secondGradient = secondHidden.clone();
    }

    void forwards(EncodedPosition position) {
        float[] weights = learner.weights[position.side];
        for (int i = 0; i < slices.size(); i++) {
            slices.get(i).forwards(position);
            fromSlice(slices.get(i).pooled, i, inputOrders[position.side], POOL_SCALE, inputs);
        }
        dense(inputs, weights, layout.hiddenWeights, hiddenBias(position), hidden);
        rectify(hidden);
        dense(hidden, weights, layout.secondWeights, layout.secondBias, secondHidden);
        rectify(secondHidden);
        float score = weights[layout.valueBias + position.situation]
                + dot(hidden, 0, weights, layout.value, hidden.length)
                + dot(secondHidden, 0, weights, layout.secondValue, secondHidden.length);
        winRate = (float) (1 / (1 + Math.exp(-score)));
        if (position.offers() > 0) {
            dense(hidden, weights, layout.policy, policyBias(position), policy);
            Arrays.fill(chances, 0, position.offers(), 0);
            for (int i = 0; i < slices.size(); i++) {
                toSlice(policy, policyOrders[position.side], 1, slices.get(i).policyWeights, i);
                slices.get(i).rate(position, chances);
            }
            softmax(position, weights);
        }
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
        Arrays.fill(scoreGradients, position.offers(), position.cells.length, 0);
        valueBackward(position, weights, gradients);
        if (position.offers() > 0) {
            policyBackward(position, weights, gradients);
        }
        Arrays.fill(inputGradient, 0);
        denseBackward(
                inputs, weights, layout.hiddenWeights, hiddenBias(position), hiddenGradient, gradients, inputGradient);
        for (int i = 0; i < slices.size(); i++) {
            toSlice(inputGradient, inputOrders[position.side], POOL_SCALE, slices.get(i).poolGradient, i);
            slices.get(i).backwards(position, scoreGradients);
        }
    }

    private void valueBackward(EncodedPosition position, float[] weights, float[] gradients) {
        float error = position.weight * (winRate - position.result);
        gradients[layout.valueBias + position.situation] += error;
        add(error, hidden, 0, gradients, layout.value, hidden.length);
        add(error, secondHidden, 0, gradients, layout.secondValue, secondHidden.length);
        for (int i = 0; i < hidden.length; i++) {
            hiddenGradient[i] = Math.signum(hidden[i]) * error * weights[layout.value + i];
        }
        for (int i = 0; i < secondHidden.length; i++) {
            secondGradient[i] = Math.signum(secondHidden[i]) * error * weights[layout.secondValue + i];
        }
        denseBackward(
                hidden, weights, layout.secondWeights, layout.secondBias, secondGradient, gradients, hiddenGradient);
    }

    private void policyBackward(EncodedPosition position, float[] weights, float[] gradients) {
        for (int i = 0; i < position.offers(); i++) {
            scoreGradients[i] = POLICY_WEIGHT * (chances[i] - (i < position.targets.length ? position.targets[i] : 0));
            gradients[nearness(position, i, 0)] += scoreGradients[i];
            gradients[nearness(position, i, 1)] += scoreGradients[i];
        }
        for (int i = 0; i < slices.size(); i++) {
            slices.get(i).policyBackward(position.offers(), scoreGradients);
            fromSlice(slices.get(i).policyGradient, i, policyOrders[position.side], 1, policyGradient);
        }
        denseBackward(hidden, weights, layout.policy, policyBias(position), policyGradient, gradients, hiddenGradient);
    }

    private void softmax(EncodedPosition position, float[] weights) {
        float best = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < position.offers(); i++) {
            chances[i] += weights[nearness(position, i, 0)] + weights[nearness(position, i, 1)];
            best = chances[i] > best ? chances[i] : best;
        }
        float total = 0;
        for (int i = 0; i < position.offers(); i++) {
            // Nothing smaller matters, and denormal numbers are very slow.
            chances[i] = (float) Math.exp(chances[i] - best < -30 ? -30 : chances[i] - best);
            total += chances[i];
        }
        for (int i = 0; i < position.offers(); i++) {
            chances[i] /= total;
        }
    }

    private int hiddenBias(EncodedPosition position) {
        return layout.hiddenBias + position.situation * hidden.length;
    }

    private int policyBias(EncodedPosition position) {
        return layout.policyBias + position.pressure * policy.length;
    }

    private int nearness(EncodedPosition position, int offer, int owner) {
        return layout.nearness(position.pressure, owner) + position.distances[2 * offer + owner];
    }

    private static void rectify(float[] layer) {
        for (int i = 0; i < layer.length; i++) {
            layer[i] = Math.max(0, layer[i]);
        }
    }

    /** Puts a slice's lanes, of which Black's are first, in their places in a layer. */
    private static void fromSlice(float[] lanes, int slice, int[] order, float scale, float[] layer) {
        for (int lane = 0; lane < lanes.length; lane++) {
            layer[order[slice * lanes.length + lane]] = scale * lanes[lane];
        }
    }

    private static void toSlice(float[] layer, int[] order, float scale, float[] lanes, int slice) {
        for (int lane = 0; lane < lanes.length; lane++) {
            lanes[lane] = scale * layer[order[slice * lanes.length + lane]];
        }
    }
}
