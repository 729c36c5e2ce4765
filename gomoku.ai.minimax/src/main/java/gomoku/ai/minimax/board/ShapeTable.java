package gomoku.ai.minimax.board;

/**
 * Looks up both colours' {@link LineShape}s from a window of {@link Lines}.
 *
 * <p>Of the 1,024 ways to fill half a window, many look alike to both colours. Numbering only the distinct halves keeps
 * the table small enough to stay in the processor's cache, and to be built in a few milliseconds.
 */
final class ShapeTable {
    private static final int HALVES = 1 << (2 * Rules.MAX_REACH);

    private final int[] before = new int[HALVES];
    private final int[] after = new int[HALVES];
    private final byte[] pairs;

    ShapeTable(Rules rules) {
        var black = new ShapeClassifier(rules, Rules.BLACK);
        var white = new ShapeClassifier(rules, Rules.WHITE);
        int[] blackArms = new int[HALVES];
        int[] whiteArms = new int[HALVES];
        int[] numberPlusOne = new int[1 << 14];
        int distinct = 0;
        for (int half = 0; half < HALVES; half++) {
            blackArms[distinct] = arm(black, half, Rules.BLACK, rules.reach());
            whiteArms[distinct] = arm(white, half, Rules.WHITE, rules.reach());
            int feature = blackArms[distinct] << 7 | whiteArms[distinct];
            if (numberPlusOne[feature] == 0) {
                numberPlusOne[feature] = ++distinct;
            }
            after[half] = numberPlusOne[feature] - 1;
        }
        for (int half = 0; half < HALVES; half++) {
            before[half] = after[mirrored(half)] * distinct;
        }
        pairs = new byte[distinct * distinct];
        for (int a = 0; a < distinct; a++) {
            for (int b = 0; b <= a; b++) {
                int pair = black.shape(blackArms[a], blackArms[b]) | white.shape(whiteArms[a], whiteArms[b]) << 4;
                pairs[a * distinct + b] = (byte) pair;
                pairs[b * distinct + a] = (byte) pair;
            }
        }
    }

    /** Black's shape in bits 0 to 3 and White's in bits 16 to 19. What the window's centre holds is ignored. */
    int both(int window) {
        int pair = pairs[before[window & (HALVES - 1)] + after[window >>> 12 & (HALVES - 1)]] & 0xff;
        return (pair | pair << 12) & 0xf000f;
    }

    int shape(int window, int side) {
        return both(window) >>> (16 * side) & 0xf;
    }

    private static int arm(ShapeClassifier classifier, int half, int side, int reach) {
        int stones = 0;
        for (int at = 0; at < reach; at++) {
            int content = half >> (2 * at) & 3;
            if (content == Lines.stone(side)) {
                stones |= 1 << at;
            } else if (content != Lines.EMPTY) {
                return classifier.arm(stones, at, content != Lines.WALL);
            }
        }
        return classifier.arm(stones, reach, false);
    }

    static int mirrored(int half) {
        int mirror = 0;
        for (int at = 0; at < Rules.MAX_REACH; at++) {
            mirror = mirror << 2 | (half >> (2 * at) & 3);
        }
        return mirror;
    }
}
