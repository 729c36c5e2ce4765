package gomoku.ai.minimax.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/**
 * Numbers the ways in which a line can look from an empty cell. A <em>feature</em> is finer than the pair of {@link LineShape}s
 * that it implies: it keeps where each stone stands, as far as either colour can see, and whether the line is diagonal.
 *
 * <p>Its <em>arrangement</em> is the part of it that is the same under every rule: four cells each way, up to the first
 * thing that blocks, with the two ways in either order.
 */
public final class LineFeatures {
    static final int REACH = 4;
    private static final int HALVES = 1 << (2 * Rules.MAX_REACH);

    /** Half an arrangement is 26 runs that start with a stone of either colour, or 5 lengths of empty cells. */
    private static final int HALF_ARRANGEMENTS = 2 * 26 + 5;

    public static final int ARRANGEMENTS = HALF_ARRANGEMENTS * (HALF_ARRANGEMENTS + 1) / 2;

    /** What both colours see along half a line, and one content of its cells that looks so. */
    private static final class Halves {
        final int[] numbers = new int[HALVES];
        final int[] samples = new int[HALVES];
        int count;

        Halves(int reach) {
            int[] numberPlusOne = new int[1 << 12];
            for (int half = 0; half < HALVES; half++) {
                int seen = arm(half, Rules.BLACK, reach) << 6 | arm(half, Rules.WHITE, reach);
                if (numberPlusOne[seen] == 0) {
                    samples[count] = half;
                    numberPlusOne[seen] = ++count;
                }
                numbers[half] = numberPlusOne[seen] - 1;
            }
        }

        /** A 1 for each own stone and a 0 for each gap, nearest first, then a 1 where the arm ends. */
        private static int arm(int half, int side, int reach) {
            int stones = 0;
            int at = 0;
            for (; at < reach && (half >> (2 * at) & Lines.stone(side ^ 1)) == 0; at++) {
                stones |= (half >> (2 * at + side) & 1) << at;
            }
            return stones | 1 << at;
        }
    }

    /** An arrangement as Black sees it and as White does, with the shapes of both. */
    private record Description(int black, int white, int shapes, boolean bare) {}

    private final List<Description> descriptions = new ArrayList<>();
    private final int[] before = new int[HALVES];
    private final int[] after;
    private final char[] pairs;
    private final int straight;

    public LineFeatures(Patterns patterns) {
        var near = new Halves(REACH);
        var far = new Halves(Math.max(REACH, patterns.rules().reach()));
        after = far.numbers;
        for (int half = 0; half < HALVES; half++) {
            before[half] = after[ShapeTable.mirrored(half)] * far.count;
        }
        pairs = new char[far.count * far.count];
        var numbers = new HashMap<Long, Integer>();
        for (int a = 0; a < far.count; a++) {
            for (int b = 0; b <= a; b++) {
                Description feature = describe(far.samples[a], far.samples[b], near, patterns.shapes());
                Integer known =
                        numbers.putIfAbsent((long) feature.black() << 32 | feature.shapes(), descriptions.size());
                pairs[a * far.count + b] = (char) (known == null ? descriptions.size() : known);
                pairs[b * far.count + a] = pairs[a * far.count + b];
                if (known == null) {
                    descriptions.add(feature);
                }
            }
        }
        straight = descriptions.size();
    }

    public int count() {
        return 2 * straight;
    }

    /** One past the last feature: it stands for a cell that holds a stone. */
    public int taken() {
        return count();
    }

    public boolean isDiagonal(int feature) {
        return feature >= straight;
    }

    /** Whether no stone is in sight. */
    public boolean isEmpty(int feature) {
        return descriptions.get(feature % straight).bare();
    }

    /** The arrangement, with the side's stones counted as its own whatever their colour. */
    public int arrangement(int feature, int side) {
        Description description = descriptions.get(feature % straight);
        return side == Rules.BLACK ? description.black() : description.white();
    }

    public int shape(int feature, int side) {
        return descriptions.get(feature % straight).shapes() >>> (16 * side) & 0xf;
    }

    public int of(PatternBoard board, int cell, int direction) {
        return of(board.lines().window(cell, direction), direction);
    }

    /** The feature of a window of {@link Lines}. */
    int of(int window, int direction) {
        return pairs[before[window & (HALVES - 1)] + after[window >>> 12 & (HALVES - 1)]] + (direction >> 1) * straight;
    }

    private static Description describe(int a, int b, Halves near, ShapeTable shapes) {
        int[] numbers = near.numbers;
        int black = unordered(numbers[a], numbers[b]);
        int white = unordered(numbers[recoloured(a)], numbers[recoloured(b)]);
        boolean bare = numbers[a] == numbers[recoloured(a)] && numbers[b] == numbers[recoloured(b)];
        return new Description(black, white, shapes.both(ShapeTable.mirrored(a) | b << 12), bare);
    }

    private static int recoloured(int half) {
        return (half & 0x155) << 1 | (half >> 1 & 0x155);
    }

    private static int unordered(int a, int b) {
        return Math.max(a, b) * (Math.max(a, b) + 1) / 2 + Math.min(a, b);
    }
}
