package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Layout.LANES;
import static gomoku.ai.minimax.network.Layout.WIDTH;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluator;
import java.util.Arrays;
import java.util.function.Supplier;

/** A network's weights, compiled for one set of rules. Instances never change and may be shared. */
public final class NeuralNetwork implements Evaluator.Factory {
    private static final int LARGEST = 32 * Layout.ONE;

    /** So far below zero that no three other rows lift it above, and not so far that they could make it overflow. */
    private static final short TAKEN = -100 * Layout.ONE;

    final LineFeatures features;

    /** Both sides' rows for each feature, and last those of a cell with a stone, which sees nothing. */
    final short[] rows;

    /** Each side's weights past the rows, at their places in the {@link Layout}, with Black's lanes first. */
    final int[][] heads = new int[2][];

    private final Patterns patterns;
    private final double winRateScale;
    private final Supplier<Kernels> kernels;

    /** A network that computes with the fastest arithmetic that is ready at the time. */
    public NeuralNetwork(Patterns patterns, NetworkFile file, double winRateScale) {
        this(patterns, file, winRateScale, KernelSelector::current);
        KernelSelector.startChoosing();
    }

    NeuralNetwork(Patterns patterns, NetworkFile file, double winRateScale, Supplier<Kernels> kernels) {
        this.patterns = patterns;
        this.winRateScale = winRateScale;
        this.kernels = kernels;
        features = new LineFeatures(patterns);
        rows = new short[(features.taken() + 1) * LANES];
        for (int side = Rules.BLACK; side <= Rules.WHITE; side++) {
            for (int feature = 0; feature < features.count(); feature++) {
                compose(file.side(side), feature, side);
            }
            heads[side] = head(file.side(side), side);
        }
        Arrays.fill(rows, features.taken() * LANES, rows.length, TAKEN);
    }

    @Override
    public PatternBoard newBoard(int size) {
        return new PatternBoard(size, patterns);
    }

    @Override
    public double winRateScale() {
        return winRateScale;
    }

    @Override
    public Evaluator evaluator(PatternBoard board) {
        return new NetworkEvaluator(this, board, kernels);
    }

    private void compose(short[] weights, int feature, int side) {
        int row = feature * LANES + side * WIDTH;
        int most = features.isEmpty(feature) ? 0 : LARGEST;
        int[] parts = Layout.parts(features, feature, side);
        for (int i = 0; i < WIDTH; i++) {
            int sum = 0;
            for (int part : parts) {
                sum += weights[part + i];
            }
            rows[row + i] = (short) Math.max(-LARGEST, Math.min(most, sum));
        }
    }

    /** The stored weights put the mover's lanes first, so for White the halves change places. */
    private static int[] head(short[] weights, int side) {
        int[] head = new int[Layout.COUNT];
        for (int i = Layout.HIDDEN_WEIGHTS; i < Layout.COUNT; i++) {
            int stored = i;
            if (i < Layout.HIDDEN_BIAS) {
                stored = Layout.HIDDEN_WEIGHTS + ((i - Layout.HIDDEN_WEIGHTS) ^ (side * WIDTH * Layout.HIDDEN));
            } else if (i >= Layout.POLICY && i < Layout.NEARNESS) {
                stored = Layout.POLICY + ((i - Layout.POLICY) ^ (side * WIDTH));
            }
            head[i] = weights[stored];
        }
        return head;
    }
}
