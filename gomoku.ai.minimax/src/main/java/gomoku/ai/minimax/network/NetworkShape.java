package gomoku.ai.minimax.network;

/**
 * The sizes of a network: how many {@link Slice}s it has side by side, and the widths of its two hidden layers, of which
 * the second may be 0.
 */
public record NetworkShape(int slices, int hidden, int secondHidden) {
    public static final NetworkShape LARGEST = new NetworkShape(4, 128, 128);

    /** A layer is computed in pairs of vectors. */
    private static final int STEP = 16;

    /** Whether the kernels can compute with it. */
    public boolean isUsable() {
        return fits(slices, 1, 1, LARGEST.slices)
                && fits(hidden, STEP, STEP, LARGEST.hidden)
                && fits(secondHidden, STEP, 0, LARGEST.secondHidden);
    }

    private static boolean fits(int size, int step, int least, int most) {
        return size % step == 0 && size >= least && size <= most;
    }
}
