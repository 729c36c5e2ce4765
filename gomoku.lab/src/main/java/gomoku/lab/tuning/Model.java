package gomoku.lab.tuning;

import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Weights;
import java.util.Arrays;

/**
 * Both colours' weights as real numbers that gradient descent can move (by the Adam method).
 *
 * <p>Examples speak of <em>terms</em>. A term is either a single weight, or a pattern in one bucket of one table, which
 * stands for the sum of its parts' weights. Gradients are gathered by term and handed down to the weights at each step.
 */
final class Model {
    private static final int SINGLES = 2 * Weights.COUNT;
    private static final int COLUMNS = 2 * Weights.BUCKETS;

    /** Draws the weights of rare parts towards zero. */
    private static final double DECAY = 1e-5;

    final double[] terms = new double[SINGLES + Patterns.COUNT * COLUMNS];
    final double[] gradients = new double[terms.length];

    private final int[][] parts = new int[Patterns.COUNT][Features.PARTS_OF_A_PATTERN];
    private final boolean[] seen = new boolean[Patterns.COUNT];
    private final int whiteStart;
    private final double[] firstMoment = new double[SINGLES];
    private final double[] secondMoment = new double[SINGLES];
    private int steps;

    /** With {@code shared} set, both colours use and train Black's weights. */
    Model(Patterns patterns, Weights black, Weights white, boolean shared) {
        whiteStart = shared ? 0 : Weights.COUNT;
        for (int i = 0; i < Weights.COUNT; i++) {
            terms[i] = (double) black.get(i) / Weights.UNIT;
            terms[Weights.COUNT + i] = (double) white.get(i) / Weights.UNIT;
        }
        for (int pattern = 0; pattern < Patterns.COUNT; pattern++) {
            Features.parts(patterns, pattern, parts[pattern]);
        }
    }

    int single(int side, int index) {
        return side * whiteStart + index;
    }

    /** The term of a pattern in {@link Weights#VALUES} or {@link Weights#POLICY}. */
    int term(int table, int pattern, int bucket) {
        seen[pattern] = true;
        return SINGLES + pattern * COLUMNS + (table == Weights.VALUES ? 0 : Weights.BUCKETS) + bucket;
    }

    /** Brings the patterns' terms into line with the weights. */
    void sumParts() {
        Arrays.fill(terms, SINGLES, terms.length, 0);
        forEachLink((term, weight) -> terms[term] += terms[weight]);
    }

    /** Moves the weights against the gradients gathered from so many examples. */
    void step(double rate, int examples) {
        forEachLink((term, weight) -> gradients[weight] += gradients[term]);
        steps++;
        double correction = Math.sqrt(1 - Math.pow(0.995, steps)) / (1 - Math.pow(0.9, steps));
        for (int i = 0; i < SINGLES; i++) {
            double gradient = gradients[i] / examples + DECAY * terms[i];
            firstMoment[i] += 0.1 * (gradient - firstMoment[i]);
            secondMoment[i] += 0.005 * (gradient * gradient - secondMoment[i]);
            terms[i] -= rate * correction * firstMoment[i] / (Math.sqrt(secondMoment[i]) + 1e-5);
        }
        Arrays.fill(gradients, 0);
        sumParts();
    }

    Weights weights(int side) {
        int[] numbers = new int[Weights.COUNT];
        Arrays.setAll(numbers, i -> (int) Math.round(terms[single(side, i)] * Weights.UNIT));
        return new Weights(numbers);
    }

    private interface Link {
        void visit(int term, int weight);
    }

    private void forEachLink(Link link) {
        for (int pattern = 0; pattern < Patterns.COUNT; pattern++) {
            if (!seen[pattern]) {
                continue;
            }
            int side = pattern / (Patterns.COUNT / 2);
            int first = SINGLES + pattern * COLUMNS;
            for (int part : parts[pattern]) {
                for (int bucket = 0; bucket < Weights.BUCKETS; bucket++) {
                    int row = part * Weights.BUCKETS + bucket;
                    link.visit(first + bucket, single(side, Weights.VALUES + row));
                    link.visit(first + Weights.BUCKETS + bucket, single(side, Weights.POLICY + row));
                }
            }
        }
    }
}
