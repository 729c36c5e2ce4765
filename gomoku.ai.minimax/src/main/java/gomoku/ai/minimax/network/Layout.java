package gomoku.ai.minimax.network;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.LineShape;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Weights;
import java.util.function.IntFunction;

/**
 * Where each of one side's weights lies in their array. The {@link Slice}s come first. The first hidden layer reads their
 * pools and yields their policy weights, and both hidden layers yield the value.
 */
public final class Layout {
    /** What stands for 1 in a slice and in the hidden layers. */
    public static final int ONE = 128;

    /** What stands for 1 in all other weights. */
    public static final int UNIT = 1024;

    /** The pools are divided by this before they enter the hidden layer, which keeps all weights of a like size. */
    public static final int POOL_DIVISOR = 8;

    // Within a slice, the parts of which a side's half of a row is the sum: the arrangement, that on a straight or
    // diagonal line, and the shapes.
    public static final int PART = Slice.ROW / 2;
    public static final int SLANTS = LineFeatures.ARRANGEMENTS * PART;
    public static final int SHAPES = SLANTS + 2 * LineFeatures.ARRANGEMENTS * PART;

    /** For a side's half of the inputs. None counts as less than zero, and those of the whole board's pool are unused. */
    public static final int THRESHOLDS = SHAPES + 2 * LineShape.COUNT * LineShape.COUNT * PART;

    public static final int SLICE = THRESHOLDS + Slice.INPUTS / 2;

    public final NetworkShape shape;
    public final int inputs;
    public final int policyLanes;

    // Each layer has a row of weights for each of its inputs. The hidden layer and the value have a bias for each
    // situation, and the policy weights one for each pressure.
    public final int hiddenWeights;
    public final int hiddenBias;
    public final int value;
    public final int valueBias;
    public final int policy;
    public final int policyBias;

    /** Policy score by distance from the last two moves, in each of the classical evaluation's buckets. */
    public final int nearness;

    public final int secondWeights;
    public final int secondBias;
    public final int secondValue;
    public final int count;

    public Layout(NetworkShape shape) {
        this.shape = shape;
        inputs = shape.slices() * Slice.INPUTS;
        policyLanes = shape.slices() * Slice.POLICY_LANES;
        hiddenWeights = shape.slices() * SLICE;
        hiddenBias = hiddenWeights + inputs * shape.hidden();
        value = hiddenBias + Features.SITUATIONS * shape.hidden();
        valueBias = value + shape.hidden();
        policy = valueBias + Features.SITUATIONS;
        policyBias = policy + shape.hidden() * policyLanes;
        nearness = policyBias + 2 * policyLanes;
        secondWeights = nearness + Weights.BUCKETS * Features.DISTANCES;
        secondBias = secondWeights + shape.hidden() * shape.secondHidden();
        secondValue = secondBias + shape.secondHidden();
        count = secondValue + shape.secondHidden();
    }

    /**
     * Where in a slice the parts of a side's row for a feature start. A feature without stones has a single part, which
     * but for its gate is never above zero, so cells far from the play add nothing and one network serves any size.
     */
    public static int[] parts(LineFeatures features, int feature, int side) {
        int arrangement = features.arrangement(feature, side);
        int slant = features.isDiagonal(feature) ? 1 : 0;
        int slanted = SLANTS + (2 * arrangement + slant) * PART;
        if (features.isEmpty(feature)) {
            return new int[] {slanted};
        }
        int shapes = features.shape(feature, side) * LineShape.COUNT + features.shape(feature, side ^ 1);
        return new int[] {arrangement * PART, slanted, SHAPES + (2 * shapes + slant) * PART};
    }

    /** Where the policy score by distance from the mover's last move (0) or the opponent's (1) starts. */
    public int nearness(int pressure, int owner) {
        return nearness + Weights.bucket(pressure, owner) * Features.DISTANCES;
    }

    /** For each input of the hidden layer, its place in the mover's weights. */
    public int[] inputOrder(int mover) {
        return turned(mover, Slice::placesInInputs);
    }

    /** For each policy weight, its place in the mover's weights. */
    public int[] policyOrder(int mover) {
        return turned(mover, Slice::placesInPolicy);
    }

    private int[] turned(int mover, IntFunction<int[]> halves) {
        int length = 2 * halves.apply(mover).length;
        int[] order = new int[shape.slices() * length];
        for (int side = 0; side < 2; side++) {
            int[] from = halves.apply(side);
            int[] to = halves.apply(side ^ mover);
            for (int start = 0; start < order.length; start += length) {
                for (int i = 0; i < from.length; i++) {
                    order[start + from[i]] = start + to[i];
                }
            }
        }
        return order;
    }
}
