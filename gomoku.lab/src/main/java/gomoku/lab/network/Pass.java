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

/** Takes one sample at a time forwards through a learner's network, and its errors back. */
final class Pass {
    /** How much an error in the moves counts beside one in the result. */
    private static final float MOVE_WEIGHT = 0.12f;

    private static final float POOL_SCALE = 1f / Layout.POOL_DIVISOR;

    private final Learner learner;
    private final float[] views = new float[Cells.LIMIT * LANES];
    private final float[] pool = new float[LANES];
    private final float[] hidden = new float[HIDDEN];
    private final float[] taste = new float[LANES];
    private final float[] chances = new float[Cells.LIMIT];
    private final float[] poolBlame = new float[LANES];
    private final float[] hiddenBlame = new float[HIDDEN];
    private final float[] tasteBlame = new float[LANES];
    private final float[] moveBlame = new float[Cells.LIMIT];
    private float winRate;

    Pass(Learner learner) {
        this.learner = learner;
    }

    void forwards(Sample sample) {
        float[] weights = learner.weights[sample.side];
        VectorFloats.view(learner.rows, sample.cells, views, pool);
        turn(pool, sample);
        System.arraycopy(weights, Layout.MIXING_BIAS + sample.situation * HIDDEN, hidden, 0, HIDDEN);
        for (int lane = 0; lane < LANES; lane++) {
            add(pool[lane] * POOL_SCALE, weights, Layout.MIXING + lane * HIDDEN, hidden, 0, HIDDEN);
        }
        System.arraycopy(weights, Layout.TASTE_BIAS + sample.pressure * LANES, taste, 0, LANES);
        for (int i = 0; i < HIDDEN; i++) {
            hidden[i] = Math.max(0, hidden[i]);
            add(hidden[i], weights, Layout.TASTE + i * LANES, taste, 0, LANES);
        }
        turn(taste, sample);
        float score = weights[Layout.VALUE_BIAS + sample.situation] + dot(hidden, 0, weights, Layout.VALUE, HIDDEN);
        winRate = (float) (1 / (1 + Math.exp(-score)));
        weighMoves(sample, weights);
    }

    float winRate() {
        return winRate;
    }

    /** The chance that the move at this place among those on offer is the best. */
    float chance(int offer) {
        return chances[offer];
    }

    /** Adds the gradients for the sample that last went forwards to the learner's. */
    void backwards(Sample sample) {
        float[] weights = learner.weights[sample.side];
        float[] gradients = learner.gradients[sample.side];
        blameMoves(sample, gradients);
        float scoreBlame = winRate - sample.result;
        gradients[Layout.VALUE_BIAS + sample.situation] += scoreBlame;
        add(scoreBlame, hidden, 0, gradients, Layout.VALUE, HIDDEN);
        add(1, tasteBlame, 0, gradients, Layout.TASTE_BIAS + sample.pressure * LANES, LANES);
        Arrays.fill(hiddenBlame, 0);
        for (int i = 0; i < HIDDEN; i++) {
            if (hidden[i] > 0) {
                int row = Layout.TASTE + i * LANES;
                hiddenBlame[i] = scoreBlame * weights[Layout.VALUE + i] + dot(tasteBlame, 0, weights, row, LANES);
                add(hidden[i], tasteBlame, 0, gradients, row, LANES);
            }
        }
        add(1, hiddenBlame, 0, gradients, Layout.MIXING_BIAS + sample.situation * HIDDEN, HIDDEN);
        for (int lane = 0; lane < LANES; lane++) {
            int row = Layout.MIXING + lane * HIDDEN;
            poolBlame[lane] = POOL_SCALE * dot(hiddenBlame, 0, weights, row, HIDDEN);
            add(pool[lane] * POOL_SCALE, hiddenBlame, 0, gradients, row, HIDDEN);
        }
        turn(poolBlame, sample);
        VectorFloats.blame(sample.cells, views, poolBlame, moveBlame, taste, learner.rowGradients);
    }

    private void weighMoves(Sample sample, float[] weights) {
        float best = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < sample.offers(); i++) {
            chances[i] = dot(views, i * LANES, taste, 0, LANES)
                    + weights[nearness(sample, i, 0)]
                    + weights[nearness(sample, i, 1)];
            best = Math.max(best, chances[i]);
        }
        float total = 0;
        for (int i = 0; i < sample.offers(); i++) {
            chances[i] = (float) Math.exp(Math.max(-30, chances[i] - best));
            total += chances[i];
        }
        for (int i = 0; i < sample.offers(); i++) {
            chances[i] /= total;
        }
    }

    private void blameMoves(Sample sample, float[] gradients) {
        Arrays.fill(tasteBlame, 0);
        Arrays.fill(moveBlame, sample.offers(), sample.cells.length, 0);
        for (int i = 0; i < sample.offers(); i++) {
            moveBlame[i] = MOVE_WEIGHT * (chances[i] - (i == sample.chosen ? 1 : 0));
            gradients[nearness(sample, i, 0)] += moveBlame[i];
            gradients[nearness(sample, i, 1)] += moveBlame[i];
            add(moveBlame[i], views, i * LANES, tasteBlame, 0, LANES);
        }
        turn(tasteBlame, sample);
    }

    private static int nearness(Sample sample, int offer, int owner) {
        return Layout.nearness(sample.pressure, owner) + sample.distances[2 * offer + owner];
    }

    /** Changes between the cells' order of lanes, with Black's first, and the head's, with the mover's first. */
    private static void turn(float[] lanes, Sample sample) {
        for (int lane = 0; sample.side == Rules.WHITE && lane < WIDTH; lane++) {
            float black = lanes[lane];
            lanes[lane] = lanes[WIDTH + lane];
            lanes[WIDTH + lane] = black;
        }
    }
}
