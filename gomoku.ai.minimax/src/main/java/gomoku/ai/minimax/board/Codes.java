package gomoku.ai.minimax.board;

/** Numbers the combinations of a point's four {@link LineShape}s, without regard to which direction holds which. */
public final class Codes {
    /** The number of ways to pick four of the sixteen shapes, with repetition. */
    public static final int COUNT = 3876;

    private static final char[] CODES = new char[1 << 16];
    private static final char[] SORTED = new char[COUNT];

    // This runs before a cold start's first move, so most of the table is copied a row at a time. A row holds the codes
    // of three shapes with each fourth, and any order of the three gives the same row.
    static {
        char next = 0;
        for (int three = 0; three < CODES.length >> 4; three++) {
            int tidier = withOnePairOrdered(three, 3);
            if (tidier != three) {
                System.arraycopy(CODES, tidier << 4, CODES, three << 4, LineShape.COUNT);
                continue;
            }
            for (int shapes = three << 4; shapes < (three + 1) << 4; shapes++) {
                tidier = withOnePairOrdered(shapes, 4);
                if (tidier == shapes) {
                    SORTED[next] = (char) shapes;
                    CODES[shapes] = next++;
                } else {
                    CODES[shapes] = CODES[tidier];
                }
            }
        }
    }

    private Codes() {}

    /** The code of four shapes, given in four bits each. */
    static int of(int shapes) {
        return CODES[shapes & 0xffff];
    }

    /** One of a code's shapes: rank 0 is its strongest and rank 3 its weakest. */
    public static int shape(int code, int rank) {
        return SORTED[code] >> (4 * rank) & 0xf;
    }

    /** Moving a stronger shape to a lower place gives a smaller number, whose code is therefore known already. */
    private static int withOnePairOrdered(int shapes, int count) {
        for (int at = 0; at < 4 * (count - 1); at += 4) {
            int low = shapes >> at & 0xf;
            int high = shapes >> (at + 4) & 0xf;
            if (high > low) {
                return shapes ^ ((low ^ high) * 0x11) << at;
            }
        }
        return shapes;
    }
}
