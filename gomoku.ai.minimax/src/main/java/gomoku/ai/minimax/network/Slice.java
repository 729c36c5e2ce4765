package gomoku.ai.minimax.network;

/**
 * The part of a network that reads the board. Its sizes are constants, because loops that know them run twice as fast; a
 * wider network has several.
 *
 * <p>Each of an empty cell's four line features has an embedding row. Their sum, clipped to between 0 and 1, is the
 * cell's <em>activation</em>. Its <em>message</em> to one of its lines is a like sum, to which that line's feature adds
 * an <em>accent</em>. Three pools go on to the hidden layer: the activations of the whole board, those of each region,
 * and the messages of each line. A region or a line counts only as far as it exceeds a threshold, so threats that lie
 * together weigh more than those that lie apart.
 *
 * <p>A move's policy score is the dot product of the <em>policy weights</em> with its cell's activation, and with what
 * its lines have gathered, each times its feature's <em>gate</em>.
 *
 * <p>Every vector has <em>lanes</em> for both sides: Black's half first on the board, and the mover's in the weights.
 */
public final class Slice {
    public static final int CELL_LANES = 32;
    public static final int LINE_LANES = 16;

    // A row holds its shares of the activation and of the messages, its accent and its gate.
    public static final int MESSAGES = CELL_LANES;
    public static final int ACCENTS = MESSAGES + LINE_LANES;
    public static final int GATES = ACCENTS + LINE_LANES;
    public static final int ROW = GATES + LINE_LANES;

    // The three pools, among the hidden layer's inputs.
    public static final int REGIONS = CELL_LANES;
    public static final int LINES = REGIONS + CELL_LANES;
    public static final int INPUTS = LINES + LINE_LANES;

    // The most that one region and one line can add to their pools.
    public static final int REGION_CAP = 4;
    public static final int LINE_CAP = 2;

    public static final int POLICY_LANES = CELL_LANES + LINE_LANES;

    private Slice() {}

    /** Where the row starts for the feature in one of a cell's four places. */
    public static int row(long features, int place) {
        return Pools.unpack(features, place) * ROW;
    }

    /** The places of a side's half of a row. */
    public static int[] placesInRow(int side) {
        return halves(side, 0, MESSAGES, ACCENTS, GATES, ROW);
    }

    /** The places of a side's half of the inputs. */
    public static int[] placesInInputs(int side) {
        return halves(side, 0, REGIONS, LINES, INPUTS);
    }

    /** The places of a side's half of the policy weights. */
    public static int[] placesInPolicy(int side) {
        return halves(side, 0, CELL_LANES, POLICY_LANES);
    }

    private static int[] halves(int side, int... bounds) {
        int[] places = new int[bounds[bounds.length - 1] / 2];
        for (int vector = 1; vector < bounds.length; vector++) {
            int start = bounds[vector - 1];
            int half = (bounds[vector] - start) / 2;
            for (int i = 0; i < half; i++) {
                places[start / 2 + i] = start + side * half + i;
            }
        }
        return places;
    }
}
