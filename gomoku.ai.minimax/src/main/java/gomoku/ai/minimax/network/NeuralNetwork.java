package gomoku.ai.minimax.network;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.board.Rules;
import gomoku.ai.minimax.eval.Evaluator;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;

/** A network's weights, compiled for one set of rules. Instances never change and may be shared. */
public final class NeuralNetwork implements Evaluator.Factory {
    private static final int LARGEST = 32 * Layout.ONE;

    /** So far below zero that no three other rows and an accent lift it above, and not so far that they could make it overflow. */
    private static final short TAKEN = -4 * LARGEST;

    final Layout layout;
    final LineFeatures features;

    /** For each slice, the row of each feature, and last that of a cell with a stone, which sees nothing. */
    final short[][] rows;

    /** For each slice, the threshold of each of its inputs to the hidden layer. */
    final short[][] thresholds;

    /** Each side's heads, with Black's lanes first. */
    private final int[][][] heads = new int[2][Layout.HEADS][];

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
        layout = new Layout(file.shape());
        features = new LineFeatures(patterns);
        rows = new short[file.shape().slices()][(features.taken() + 1) * Slice.ROW];
        thresholds = new short[rows.length][Slice.INPUTS];
        for (int side = Rules.BLACK; side <= Rules.WHITE; side++) {
            for (int slice = 0; slice < rows.length; slice++) {
                compose(file.side(side), slice, side);
            }
            for (int head = 0; head < Layout.HEADS; head++) {
                short[] weights =
                        Arrays.copyOfRange(file.side(side), layout.headStart(head), layout.headStart(head + 1));
                heads[side][head] = turned(weights, side);
            }
        }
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
        return sharedBy(1).apply(board);
    }

    @Override
    public Function<PatternBoard, Evaluator> sharedBy(int threads) {
        var cache = new ScoreCache(threads);
        return board -> new NetworkEvaluator(this, board, kernels, cache);
    }

    int[] head(PatternBoard board) {
        return heads[board.toMove()][Layout.head(board)];
    }

    private void compose(short[] weights, int slice, int side) {
        int start = slice * Layout.SLICE;
        int[] places = Slice.placesInRow(side);
        for (int feature = 0; feature < features.count(); feature++) {
            int most = features.isEmpty(feature) ? 0 : LARGEST;
            int[] parts = Layout.parts(features, feature, side);
            for (int i = 0; i < places.length; i++) {
                int sum = 0;
                for (int part : parts) {
                    sum += weights[start + part + i];
                }
                int number = places[i] < Slice.GATES
                        ? Math.max(-LARGEST, Math.min(most, sum))
                        : Kernels.rounded(sum, 1 << Kernels.ROOM);
                rows[slice][feature * Slice.ROW + places[i]] = (short) number;
            }
        }
        int taken = features.taken() * Slice.ROW;
        Arrays.fill(rows[slice], taken, taken + Slice.ACCENTS, TAKEN);
        int[] inputs = Slice.placesInInputs(side);
        for (int i = 0; i < inputs.length; i++) {
            thresholds[slice][inputs[i]] = (short) Math.max(0, weights[start + Layout.THRESHOLDS + i]);
        }
    }

    private int[] turned(short[] weights, int side) {
        int[] head = new int[weights.length];
        Arrays.setAll(head, i -> weights[i]);
        int hidden = layout.shape.hidden();
        int[] inputs = layout.inputOrder(side);
        for (int i = 0; i < inputs.length * hidden; i++) {
            head[layout.hiddenWeights + i] = weights[layout.hiddenWeights + inputs[i / hidden] * hidden + i % hidden];
        }
        int[] lanes = layout.policyOrder(side);
        for (int row = layout.policy; row < layout.nearness; row += lanes.length) {
            for (int lane = 0; lane < lanes.length; lane++) {
                head[row + lane] = weights[row + lanes[lane]];
            }
        }
        return head;
    }
}
