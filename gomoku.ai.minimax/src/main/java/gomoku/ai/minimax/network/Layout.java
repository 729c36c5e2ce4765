package gomoku.ai.minimax.network;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.board.LineShape;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Features;
import java.util.function.IntFunction;

/**
 * Where each of one side's weights lies in their array. The {@link Slice}s come first, and then the <em>heads</em>, of
 * which a position uses one. A head's first hidden layer reads the slices' pools and yields their policy weights, and
 * both of its hidden layers yield the outputs.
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

    /** One for each of three phases of the game: first without pressure, and then under it. */
    public static final int HEADS = 6;

    static final int PHASES = 3;
    private static final int MIDDLE_GAME = 14;
    private static final int LATE_GAME = 36;

    // The outputs, in log-odds: the score, and how far a search may find it too high and too low. Those two are less 1.
    public static final int SCORE = 0;
    public static final int DOWNSIDE = 1;
    public static final int UPSIDE = 2;
    public static final int OUTPUTS = 3;

    public final NetworkShape shape;
    public final int inputs;
    public final int policyLanes;

    // Within a head. Each layer has a row of weights for each of its inputs. The hidden layer and the outputs have a
    // bias for each situation.
    public final int hiddenWeights;
    public final int hiddenBias;
    public final int policy;
    public final int policyBias;

    /** Policy score by distance from the mover's last move, and then from the opponent's. */
    public final int nearness;

    public final int secondWeights;
    public final int secondBias;
    public final int outputWeights;
    public final int secondOutputWeights;
    public final int outputBias;
    public final int headLength;

    /** Where the slices end. */
    public final int firstHead;

    public final int count;

    public Layout(NetworkShape shape) {
        this.shape = shape;
        inputs = shape.slices() * Slice.INPUTS;
        policyLanes = shape.slices() * Slice.POLICY_LANES;
        hiddenWeights = 0;
        hiddenBias = hiddenWeights + inputs * shape.hidden();
        policy = hiddenBias + Features.SITUATIONS * shape.hidden();
        policyBias = policy + shape.hidden() * policyLanes;
        nearness = policyBias + policyLanes;
        secondWeights = nearness + 2 * Features.DISTANCES;
        secondBias = secondWeights + shape.hidden() * shape.secondHidden();
        outputWeights = secondBias + shape.secondHidden();
        secondOutputWeights = outputWeights + shape.hidden() * OUTPUTS;
        outputBias = secondOutputWeights + shape.secondHidden() * OUTPUTS;
        headLength = outputBias + Features.SITUATIONS * OUTPUTS;
        firstHead = shape.slices() * SLICE;
        count = headStart(HEADS);
    }

    /** The head for a position. Several give the network room for more at no cost in time. */
    public static int head(PatternBoard board) {
        int phase = board.stones() < MIDDLE_GAME ? 0 : board.stones() < LATE_GAME ? 1 : 2;
        return Features.pressure(board) * PHASES + phase;
    }

    public int headStart(int head) {
        return firstHead + head * headLength;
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

    /** Where in a head the policy score by distance from the mover's last move (0) or the opponent's (1) starts. */
    public int nearness(int owner) {
        return nearness + owner * Features.DISTANCES;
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
