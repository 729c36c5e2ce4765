package gomoku.ai.minimax.network;

import gomoku.ai.minimax.board.Looks;
import gomoku.ai.minimax.board.Shape;
import gomoku.ai.minimax.eval.Features;
import gomoku.ai.minimax.eval.Weights;

/**
 * The network's shape, and where each of one side's weights lies in their array.
 *
 * <p>Each side has a <em>view</em> of each empty cell: the sum of a row for each of its four looks, clipped to between
 * 0 and 1. The views of all cells add up to the <em>pool</em>. A hidden layer mixes the pool, the mover's half first,
 * and yields the score and a <em>taste</em>. A move's promise is that taste times its cell's views.
 */
public final class Layout {
    /** The numbers in one side's view. */
    public static final int WIDTH = 32;

    /** The numbers in both views, Black's first. */
    public static final int LANES = 2 * WIDTH;

    public static final int HIDDEN = 32;

    /** What stands for 1 in rows, views, the pool and the hidden layer. */
    public static final int ONE = 128;

    /** What stands for 1 in all other weights. */
    public static final int UNIT = 1024;

    /** The pool is divided by this before it is mixed, which keeps all weights of a like size. */
    public static final int POOL_DIVISOR = 8;

    // The parts of which a look's row is the sum: its arrangement, that on a straight or diagonal line, and its shapes.
    public static final int ARRANGEMENTS = 0;
    public static final int SLANTS = ARRANGEMENTS + Looks.ARRANGEMENTS * WIDTH;
    public static final int SHAPES = SLANTS + 2 * Looks.ARRANGEMENTS * WIDTH;

    // The hidden layer: a row for each lane of the pool, and a bias for each situation.
    public static final int MIXING = SHAPES + 2 * Shape.COUNT * Shape.COUNT * WIDTH;
    public static final int MIXING_BIAS = MIXING + LANES * HIDDEN;

    public static final int VALUE = MIXING_BIAS + Features.SITUATIONS * HIDDEN;
    public static final int VALUE_BIAS = VALUE + HIDDEN;

    // The taste: a row for each hidden number, and a bias for each pressure.
    public static final int TASTE = VALUE_BIAS + Features.SITUATIONS;
    public static final int TASTE_BIAS = TASTE + HIDDEN * LANES;

    /** Promise by distance from the last two moves, in each of the classical evaluation's views. */
    public static final int NEARNESS = TASTE_BIAS + 2 * LANES;

    public static final int COUNT = NEARNESS + Weights.VIEWS * Features.DISTANCES;

    private Layout() {}

    /**
     * Where the parts of a side's row for a look start. A look without stones has a single part, which is never above
     * zero, so cells far from the play add nothing and one network serves boards of any size.
     */
    public static int[] parts(Looks looks, int look, int side) {
        int arrangement = looks.arrangement(look, side);
        int slant = looks.isDiagonal(look) ? 1 : 0;
        int slanted = SLANTS + (2 * arrangement + slant) * WIDTH;
        if (looks.isBare(look)) {
            return new int[] {slanted};
        }
        int shapes = looks.shape(look, side) * Shape.COUNT + looks.shape(look, side ^ 1);
        return new int[] {ARRANGEMENTS + arrangement * WIDTH, slanted, SHAPES + (2 * shapes + slant) * WIDTH};
    }

    /** Where the promise by distance from the mover's last move (0) or the opponent's (1) starts. */
    public static int nearness(int pressure, int owner) {
        return NEARNESS + Weights.view(pressure, owner) * Features.DISTANCES;
    }
}
