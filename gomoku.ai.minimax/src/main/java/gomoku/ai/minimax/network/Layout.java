package gomoku.ai.minimax.network;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.LineShape;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Weights;

/**
 * The network's shape, and where each of one side's weights lies in their array.
 *
 * <p>Each side has an <em>activation</em> for each empty cell: the sum of an embedding row for each of the cell's four
 * line features, clipped to between 0 and 1. Sum pooling over all cells gives the <em>pool</em>. One hidden layer reads
 * the pool, the mover's half first, and yields the value and the <em>policy weights</em>. A move's policy score is the
 * dot product of those with its cell's activations.
 */
public final class Layout {
    /** The numbers in one side's activation. */
    public static final int WIDTH = 32;

    /** The numbers in both activations, Black's first. */
    public static final int LANES = 2 * WIDTH;

    public static final int HIDDEN = 32;

    /** What stands for 1 in rows, activations, the pool and the hidden layer. */
    public static final int ONE = 128;

    /** What stands for 1 in all other weights. */
    public static final int UNIT = 1024;

    /** The pool is divided by this before it enters the hidden layer, which keeps all weights of a like size. */
    public static final int POOL_DIVISOR = 8;

    // The parts of which a feature's row is the sum: its arrangement, that on a straight or diagonal line, and its
    // shapes.
    public static final int ARRANGEMENTS = 0;
    public static final int SLANTS = ARRANGEMENTS + LineFeatures.ARRANGEMENTS * WIDTH;
    public static final int SHAPES = SLANTS + 2 * LineFeatures.ARRANGEMENTS * WIDTH;

    // The hidden layer: a row for each lane of the pool, and a bias for each situation.
    public static final int HIDDEN_WEIGHTS = SHAPES + 2 * LineShape.COUNT * LineShape.COUNT * WIDTH;
    public static final int HIDDEN_BIAS = HIDDEN_WEIGHTS + LANES * HIDDEN;

    public static final int VALUE = HIDDEN_BIAS + Features.SITUATIONS * HIDDEN;
    public static final int VALUE_BIAS = VALUE + HIDDEN;

    // The policy weights: a row for each hidden number, and a bias for each pressure.
    public static final int POLICY = VALUE_BIAS + Features.SITUATIONS;
    public static final int POLICY_BIAS = POLICY + HIDDEN * LANES;

    /** Policy score by distance from the last two moves, in each of the classical evaluation's buckets. */
    public static final int NEARNESS = POLICY_BIAS + 2 * LANES;

    public static final int COUNT = NEARNESS + Weights.BUCKETS * Features.DISTANCES;

    private Layout() {}

    /**
     * Where the parts of a side's row for a feature start. A feature without stones has a single part, which is never above
     * zero, so cells far from the play add nothing and one network serves boards of any size.
     */
    public static int[] parts(LineFeatures features, int feature, int side) {
        int arrangement = features.arrangement(feature, side);
        int slant = features.isDiagonal(feature) ? 1 : 0;
        int slanted = SLANTS + (2 * arrangement + slant) * WIDTH;
        if (features.isEmpty(feature)) {
            return new int[] {slanted};
        }
        int shapes = features.shape(feature, side) * LineShape.COUNT + features.shape(feature, side ^ 1);
        return new int[] {ARRANGEMENTS + arrangement * WIDTH, slanted, SHAPES + (2 * shapes + slant) * WIDTH};
    }

    /** Where the policy score by distance from the mover's last move (0) or the opponent's (1) starts. */
    public static int nearness(int pressure, int owner) {
        return NEARNESS + Weights.bucket(pressure, owner) * Features.DISTANCES;
    }
}
