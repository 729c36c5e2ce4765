package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Kernels.rounded;
import static gomoku.ai.minimax.network.Layout.ONE;
import static gomoku.ai.minimax.network.Layout.POOL_DIVISOR;
import static gomoku.ai.minimax.network.Layout.UNIT;

import gomoku.ai.minimax.board.CellFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.eval.Features;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * Runs a {@link NeuralNetwork} on one board. It keeps the sums of each position on the way to the last one that it evaluated, so
 * a move costs only the cells that it touches, a take-back nothing, and a move that is never evaluated nothing either.
 */
final class NetworkEvaluator implements Evaluator {
    /** What stands for 1 in the policy weights. A policy score then has room in 16 bits for log-odds of 128 either way. */
    private static final int POLICY_UNIT = 8;

    /** Gated lines have a coarser unit than activations, so their policy weights have a finer one. */
    private static final int GATED_POLICY_UNIT = POLICY_UNIT << Kernels.ROOM;

    private static final int LARGEST_POLICY_WEIGHT = Short.MAX_VALUE / ONE;

    private static final int OUTPUT_DIVISOR = ONE * UNIT / Evaluation.UNIT;

    private final NeuralNetwork network;
    private final Layout layout;
    private final PatternBoard board;
    private final Supplier<Kernels> fastest;
    private final CellFeatures cellFeatures;
    private final Accumulator[] slices;
    private final long[] features;
    private final int[] inputs;
    private final int[] hidden;
    private final int[] secondHidden;
    private final int[] policySums;
    private final ScoreCache cache;
    private long hiddenKey = -1;

    NetworkEvaluator(NeuralNetwork network, PatternBoard board, Supplier<Kernels> fastest, ScoreCache cache) {
        this.network = network;
        this.board = board;
        this.fastest = fastest;
        this.cache = cache;
        layout = network.layout;
        cellFeatures = new CellFeatures(board, network.features);
        var pools = new Pools(board.size());
        slices = new Accumulator[layout.shape.slices()];
        Arrays.setAll(slices, i -> new Accumulator(pools, network.rows[i], network.thresholds[i]));
        features = new long[board.size() * board.size()];
        inputs = new int[layout.inputs];
        hidden = new int[layout.shape.hidden()];
        secondHidden = new int[layout.shape.secondHidden()];
        policySums = new int[layout.policyLanes];
    }

    @Override
    public int score() {
        return ScoreCache.score(evaluation());
    }

    @Override
    public int downside() {
        return ScoreCache.downside(evaluation());
    }

    @Override
    public int upside() {
        return ScoreCache.upside(evaluation());
    }

    @Override
    public int knownScore(long key) {
        long entry = cache.get(key);
        return entry == ScoreCache.MISS ? UNKNOWN : ScoreCache.score(entry);
    }

    private long evaluation() {
        long entry = cache.get(board.key());
        return entry == ScoreCache.MISS ? evaluate() : entry;
    }

    private long evaluate() {
        Kernels kernels = fastest.get();
        int[] head = network.head(board);
        forward(head, kernels);
        kernels.dense(hidden, head, layout.secondWeights, layout.secondBias, ONE, secondHidden);
        int bias = layout.outputBias + Features.situation(board) * Layout.OUTPUTS;
        int score = head[bias + Layout.SCORE] * ONE;
        int downside = (head[bias + Layout.DOWNSIDE] + UNIT) * ONE;
        int upside = (head[bias + Layout.UPSIDE] + UNIT) * ONE;
        for (int i = 0, at = layout.outputWeights; at < layout.outputBias; i++, at += Layout.OUTPUTS) {
            int input = i < hidden.length ? hidden[i] : rectified(rounded(secondHidden[i - hidden.length], UNIT));
            score += input * head[at + Layout.SCORE];
            downside += input * head[at + Layout.DOWNSIDE];
            upside += input * head[at + Layout.UPSIDE];
        }
        return cache.put(
                board.key(),
                Math.max(-Evaluation.LIMIT, Math.min(Evaluation.LIMIT, score / OUTPUT_DIVISOR)),
                downside / OUTPUT_DIVISOR,
                upside / OUTPUT_DIVISOR);
    }

    @Override
    public void rate(int[] moves, int count, int[] ratings) {
        Kernels kernels = fastest.get();
        int[] head = network.head(board);
        forward(head, kernels);
        kernels.dense(hidden, head, layout.policy, layout.policyBias, ONE, policySums);
        for (int i = 0; i < count; i++) {
            features[i] = cellFeatures.features(moves[i]);
            ratings[i] = 0;
        }
        for (int i = 0; i < slices.length; i++) {
            setPolicyWeights(slices[i].policyWeights, i * Slice.POLICY_LANES);
            kernels.rate(slices[i], moves, features, count, ratings);
        }
        int nearOwn = layout.nearness(0);
        int nearOther = layout.nearness(1);
        int ownLast = board.recent(2);
        int otherLast = board.recent(1);
        for (int i = 0; i < count; i++) {
            int policyScore = ratings[i] * (UNIT / ((ONE * POLICY_UNIT) >> Kernels.ROOM))
                    + head[nearOwn + Features.distance(moves[i], ownLast)]
                    + head[nearOther + Features.distance(moves[i], otherLast)];
            ratings[i] = rounded(policyScore, UNIT / Evaluation.UNIT);
        }
    }

    /** The three pools, as the hidden layer reads them. */
    int[] inputs() {
        forward(network.head(board), fastest.get());
        return inputs.clone();
    }

    /** Catches up with the board, and works out the hidden layer unless it is this position's already. */
    private void forward(int[] head, Kernels kernels) {
        cellFeatures.retreatTo(board);
        while (cellFeatures.ply() < board.ply()) {
            CellFeatures.Changes changes = cellFeatures.advance(board);
            for (Accumulator slice : slices) {
                slice.begin(cellFeatures.ply());
                kernels.updateCells(slice, changes);
                kernels.updateLines(slice, changes);
            }
        }
        for (Accumulator slice : slices) {
            slice.moveTo(board.ply());
        }
        if (hiddenKey != board.key()) {
            hiddenKey = board.key();
            for (int i = 0; i < slices.length; i++) {
                pool(slices[i], i * Slice.INPUTS, kernels);
            }
            int bias = layout.hiddenBias + Features.situation(board) * hidden.length;
            kernels.dense(inputs, head, layout.hiddenWeights, bias, ONE * POOL_DIVISOR, hidden);
            for (int i = 0; i < hidden.length; i++) {
                hidden[i] = rectified(rounded(hidden[i], UNIT * POOL_DIVISOR));
            }
        }
    }

    private void pool(Accumulator slice, int start, Kernels kernels) {
        System.arraycopy(slice.sums, slice.frame, slice.pooled, 0, Slice.CELL_LANES);
        kernels.poolRegions(slice);
        kernels.poolLines(slice);
        for (int i = 0; i < Slice.INPUTS; i++) {
            inputs[start + i] = (char) slice.pooled[i];
        }
    }

    private void setPolicyWeights(short[] weights, int start) {
        for (int lane = 0; lane < weights.length; lane++) {
            int weight = lane < Slice.CELL_LANES
                    ? rounded(policySums[start + lane], ONE * UNIT / POLICY_UNIT)
                    : rounded(policySums[start + lane], ONE * UNIT / GATED_POLICY_UNIT);
            weights[lane] = (short) Math.max(-LARGEST_POLICY_WEIGHT, Math.min(LARGEST_POLICY_WEIGHT, weight));
        }
    }

    /** The larger of the number and zero, without a branch that the processor would often guess wrong. */
    private static int rectified(int number) {
        return number & ~(number >> 31);
    }
}
