package gomoku.ai.minimax.network;

import static gomoku.ai.minimax.network.Layout.HIDDEN;
import static gomoku.ai.minimax.network.Layout.LANES;
import static gomoku.ai.minimax.network.Layout.ONE;
import static gomoku.ai.minimax.network.Layout.POOL_DIVISOR;
import static gomoku.ai.minimax.network.Layout.UNIT;

import gomoku.ai.minimax.board.CellFeatures;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.ai.minimax.eval.Features;
import java.util.function.Supplier;

/**
 * Runs a {@link NeuralNetwork} on one board. It keeps the pool of each position on the way to the last one that it evaluated, so
 * a move costs only the cells that it touches, a take-back nothing, and a move that is never evaluated nothing either.
 */
final class NetworkEvaluator implements Evaluator {
    /** What stands for 1 in the policy weights. A policy score then has room in 16 bits for log-odds of 128 either way. */
    private static final int POLICY_UNIT = 8;

    private static final int LARGEST_POLICY_WEIGHT = Short.MAX_VALUE / ONE;

    private final NeuralNetwork network;
    private final PatternBoard board;
    private final Supplier<Kernels> fastest;
    private final CellFeatures cellFeatures;
    private final short[] pools;
    private final long[] cells;
    private final int[] newFeatures = new int[CellFeatures.MOST_CHANGES];
    private final int[] pool = new int[LANES];
    private final int[] hidden = new int[HIDDEN];
    private final int[] sums = new int[LANES];
    private final short[] policyWeights = new short[LANES];
    private long hiddenKey = -1;

    NetworkEvaluator(NeuralNetwork network, PatternBoard board, Supplier<Kernels> fastest) {
        this.network = network;
        this.board = board;
        this.fastest = fastest;
        cellFeatures = new CellFeatures(board, network.features);
        pools = new short[(board.mostPlies() + 1) * LANES];
        cells = new long[Math.max(CellFeatures.MOST_CHANGES, board.size() * board.size())];
    }

    @Override
    public int score() {
        int[] head = network.heads[board.toMove()];
        forward(head, fastest.get());
        int sum = head[Layout.VALUE_BIAS + Features.situation(board)] * ONE;
        for (int i = 0; i < HIDDEN; i++) {
            sum += hidden[i] * head[Layout.VALUE + i];
        }
        return Math.max(-Evaluation.LIMIT, Math.min(Evaluation.LIMIT, sum / (ONE * UNIT / Evaluation.UNIT)));
    }

    @Override
    public void rate(int[] moves, int count, int[] ratings) {
        Kernels kernels = fastest.get();
        int[] head = network.heads[board.toMove()];
        int pressure = Features.pressure(board);
        forward(head, kernels);
        kernels.dense(hidden, head, Layout.POLICY, Layout.POLICY_BIAS + pressure * LANES, ONE, sums);
        for (int lane = 0; lane < LANES; lane++) {
            int weight = rounded(sums[lane], ONE * UNIT / POLICY_UNIT);
            policyWeights[lane] = (short) Math.max(-LARGEST_POLICY_WEIGHT, Math.min(LARGEST_POLICY_WEIGHT, weight));
        }
        for (int i = 0; i < count; i++) {
            cells[i] = cellFeatures.features(moves[i]);
        }
        kernels.rate(network.rows, cells, count, policyWeights, ratings);
        int nearOwn = Layout.nearness(pressure, 0);
        int nearOther = Layout.nearness(pressure, 1);
        int ownLast = board.recent(2);
        int otherLast = board.recent(1);
        for (int i = 0; i < count; i++) {
            int policyScore = ratings[i] * (UNIT / ((ONE * POLICY_UNIT) >> Kernels.ROOM))
                    + head[nearOwn + Features.distance(moves[i], ownLast)]
                    + head[nearOther + Features.distance(moves[i], otherLast)];
            ratings[i] = rounded(policyScore, UNIT / Evaluation.UNIT);
        }
    }

    /** Both sides' activations of all empty cells, added up. */
    int[] pool() {
        forward(network.heads[board.toMove()], fastest.get());
        return pool.clone();
    }

    /** Catches up with the board, and works out the hidden layer unless it is this position's already. */
    private void forward(int[] head, Kernels kernels) {
        cellFeatures.retreatTo(board);
        while (cellFeatures.ply() < board.ply()) {
            int from = cellFeatures.ply() * LANES;
            kernels.update(
                    network.rows, cells, newFeatures, cellFeatures.advance(board, cells, newFeatures), pools, from);
        }
        if (hiddenKey != board.key()) {
            hiddenKey = board.key();
            int at = board.ply() * LANES;
            for (int lane = 0; lane < LANES; lane++) {
                pool[lane] = (char) pools[at + lane];
            }
            int bias = Layout.HIDDEN_BIAS + Features.situation(board) * HIDDEN;
            kernels.dense(pool, head, Layout.HIDDEN_WEIGHTS, bias, ONE * POOL_DIVISOR, hidden);
            for (int i = 0; i < HIDDEN; i++) {
                hidden[i] = Math.max(0, rounded(hidden[i], UNIT * POOL_DIVISOR));
            }
        }
    }

    /** Divides by a power of two. */
    private static int rounded(int number, int divisor) {
        return (number + divisor / 2) >> Integer.numberOfTrailingZeros(divisor);
    }
}
