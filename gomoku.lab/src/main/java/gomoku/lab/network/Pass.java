package gomoku.lab.network;

import static gomoku.lab.network.VectorFloats.dense;
import static gomoku.lab.network.VectorFloats.denseBackward;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.network.Layout;
import java.util.Arrays;
import java.util.List;

/** The forward and backward pass through a learner's network, for one position at a time. */
final class Pass {
    /** How much the policy loss counts beside the value loss. */
    static final float POLICY_WEIGHT = 0.2f;

    /** The same for the loss of the downside and the upside. */
    static final float RISK_WEIGHT = 0.1f;

    /** Those two are quantiles: the result should lie beyond each in this share of positions. */
    private static final float RISK_QUANTILE = 0.15f;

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
    private final float[] outputs = new float[Layout.OUTPUTS];
    private final float[] outputGradient = new float[Layout.OUTPUTS];
    private float winRate;

    /** Where the head starts for the position that last went forwards. */
    private int head;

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
        head = layout.headStart(position.head);
        float[] weights = learner.weights[position.side];
        for (int i = 0; i < slices.size(); i++) {
            slices.get(i).forwards(position);
            fromSlice(slices.get(i).pooled, i, inputOrders[position.side], POOL_SCALE, inputs);
        }
        dense(inputs, weights, head + layout.hiddenWeights, hiddenBias(position), hidden);
        rectify(hidden);
        dense(hidden, weights, head + layout.secondWeights, head + layout.secondBias, secondHidden);
        rectify(secondHidden);
        System.arraycopy(weights, outputBias(position), outputs, 0, outputs.length);
        addOutputs(hidden, weights, head + layout.outputWeights);
        addOutputs(secondHidden, weights, head + layout.secondOutputWeights);
        winRate = (float) (1 / (1 + Math.exp(-score())));
        if (position.offers() > 0) {
            dense(hidden, weights, head + layout.policy, head + layout.policyBias, policy);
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

    float score() {
        return outputs[Layout.SCORE];
    }

    /** The {@link Layout#DOWNSIDE} or the {@link Layout#UPSIDE}. */
    float risk(int output) {
        return 1 + outputs[output];
    }

    /** The pinball loss of both, if the result lies so far above the score. It is least at the wanted quantiles. */
    double riskLoss(float surprise) {
        double loss = 0;
        for (int output = Layout.DOWNSIDE; output <= Layout.UPSIDE; output++) {
            loss -= excess(surprise, output) * riskSlope(surprise, output);
        }
        return loss;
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
        outputsBackward(position, weights, gradients);
        if (position.offers() > 0) {
            policyBackward(position, weights, gradients);
        }
        Arrays.fill(inputGradient, 0);
        denseBackward(
                inputs,
                weights,
                head + layout.hiddenWeights,
                hiddenBias(position),
                hiddenGradient,
                gradients,
                inputGradient);
        for (int i = 0; i < slices.size(); i++) {
            toSlice(inputGradient, inputOrders[position.side], POOL_SCALE, slices.get(i).poolGradient, i);
            slices.get(i).backwards(position, scoreGradients);
        }
    }

    private void addOutputs(float[] layer, float[] weights, int start) {
        for (int i = 0; i < layer.length; i++) {
            for (int output = 0; output < Layout.OUTPUTS; output++) {
                outputs[output] += layer[i] * weights[start + i * Layout.OUTPUTS + output];
            }
        }
    }

    /** The score learns by cross-entropy. For the risks' loss it counts as given. */
    private void outputsBackward(EncodedPosition position, float[] weights, float[] gradients) {
        outputGradient[Layout.SCORE] = position.weight * (winRate - position.result);
        for (int output = Layout.DOWNSIDE; output <= Layout.UPSIDE; output++) {
            outputGradient[output] = position.weight * RISK_WEIGHT * riskSlope(position.logOdds - score(), output);
        }
        for (int output = 0; output < Layout.OUTPUTS; output++) {
            gradients[outputBias(position) + output] += outputGradient[output];
        }
        outputsBackward(hidden, weights, head + layout.outputWeights, gradients, hiddenGradient);
        outputsBackward(secondHidden, weights, head + layout.secondOutputWeights, gradients, secondGradient);
        denseBackward(
                hidden,
                weights,
                head + layout.secondWeights,
                head + layout.secondBias,
                secondGradient,
                gradients,
                hiddenGradient);
    }

    private void outputsBackward(float[] layer, float[] weights, int start, float[] gradients, float[] layerGradient) {
        for (int i = 0; i < layer.length; i++) {
            float sum = 0;
            for (int output = 0; output < Layout.OUTPUTS; output++) {
                gradients[start + i * Layout.OUTPUTS + output] += outputGradient[output] * layer[i];
                sum += outputGradient[output] * weights[start + i * Layout.OUTPUTS + output];
            }
            layerGradient[i] = Math.signum(layer[i]) * sum;
        }
    }

    private float riskSlope(float surprise, int output) {
        return RISK_QUANTILE - (excess(surprise, output) > 0 ? 1 : 0);
    }

    private float excess(float surprise, int output) {
        return (output == Layout.UPSIDE ? surprise : -surprise) - risk(output);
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
        denseBackward(
                hidden,
                weights,
                head + layout.policy,
                head + layout.policyBias,
                policyGradient,
                gradients,
                hiddenGradient);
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
        return head + layout.hiddenBias + position.situation * hidden.length;
    }

    private int outputBias(EncodedPosition position) {
        return head + layout.outputBias + position.situation * Layout.OUTPUTS;
    }

    private int nearness(EncodedPosition position, int offer, int owner) {
        return head + layout.nearness(owner) + position.distances[2 * offer + owner];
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
