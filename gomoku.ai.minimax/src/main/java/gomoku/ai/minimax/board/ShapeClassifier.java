package gomoku.ai.minimax.board;

import java.util.Arrays;

/**
 * Derives one colour's {@link LineShape}s from the rules.
 *
 * <p>A stone's line is seen as two <em>arms</em>, each running outwards until something stops it. An arm is a small
 * number: bit 0 says that an opposing stone stops it, the bits above hold a 1 for each own stone and a 0 for each gap,
 * nearest first, and a last 1 marks its end.
 */
final class ShapeClassifier {
    private static final int ARMS = 4 << Rules.MAX_REACH;

    private final Rules rules;
    private final Rules.Side side;
    private final byte[] known = new byte[ARMS * ARMS];

    ShapeClassifier(Rules rules, int side) {
        this.rules = rules;
        this.side = rules.side(side);
        Arrays.fill(known, (byte) -1);
    }

    /** The arm of the given length that holds the stones whose bits are set. */
    int arm(int stones, int length, boolean opposed) {
        int kept = stones & ((1 << length) - 1);
        return ((1 << length) | kept) << 1 | (opposed && rules.blockedEnds() ? 1 : 0);
    }

    int shape(int left, int right) {
        int index = left * ARMS + right;
        if (known[index] < 0) {
            known[index] = (byte) classify(left, right);
            known[right * ARMS + left] = known[index];
        }
        return known[index];
    }

    private int classify(int left, int right) {
        int run = run(left) + 1 + run(right);
        if (run >= rules.length()) {
            boolean foul = run > rules.length() && side.overlineFoul();
            return wins(left, right) ? LineShape.FIVE : foul ? LineShape.FOUL : LineShape.DEAD;
        }
        int[] ways = new int[LineShape.COUNT];
        countGrowth(left, right, ways);
        countGrowth(right, left, ways);
        if (ways[LineShape.FIVE] == 0) {
            return growingInto(ways);
        }
        if (ways[LineShape.FIVE] > 1 && run < rules.length() - 1 && side.doubleFourFoul()) {
            return LineShape.FOUL;
        }
        return canBeStopped(left, right) || canBeStopped(right, left) ? LineShape.FOUR : LineShape.OPEN_FOUR;
    }

    private void countGrowth(int arm, int other, int[] ways) {
        for (int at = 0; at < length(arm); at++) {
            if (with(arm, at) != arm) {
                ways[shape(with(arm, at), other)]++;
            }
        }
    }

    private static int growingInto(int[] ways) {
        if (ways[LineShape.OPEN_FOUR] > 0) {
            return ways[LineShape.OPEN_FOUR] > 1 ? LineShape.WIDE_OPEN_THREE : LineShape.OPEN_THREE;
        }
        if (ways[LineShape.FOUR] > 0) {
            return ways[LineShape.FOUR] > 2 ? LineShape.WIDE_THREE : LineShape.THREE;
        }
        int openThrees = ways[LineShape.OPEN_THREE] + ways[LineShape.WIDE_OPEN_THREE];
        if (openThrees > 0) {
            return openThrees > 3
                    ? LineShape.WIDEST_OPEN_TWO
                    : openThrees == 3 ? LineShape.WIDE_OPEN_TWO : LineShape.OPEN_TWO;
        }
        int threes = ways[LineShape.THREE] + ways[LineShape.WIDE_THREE];
        if (threes > 0) {
            return threes > 3 ? LineShape.WIDE_TWO : LineShape.TWO;
        }
        if (ways[LineShape.OPEN_TWO] + ways[LineShape.WIDE_OPEN_TWO] + ways[LineShape.WIDEST_OPEN_TWO] > 0) {
            return LineShape.OPEN_ONE;
        }
        return ways[LineShape.TWO] + ways[LineShape.WIDE_TWO] + ways[LineShape.ONE] + ways[LineShape.OPEN_ONE] > 0
                ? LineShape.ONE
                : LineShape.DEAD;
    }

    /** Whether an opposing stone somewhere on this arm leaves the four no way to be completed. */
    private boolean canBeStopped(int arm, int other) {
        for (int at = 0; at < length(arm); at++) {
            int cut = arm(arm >> 1, at, true);
            if (with(arm, at) != arm && !completesOn(cut, other) && !completesOn(other, cut)) {
                return true;
            }
        }
        return false;
    }

    private boolean completesOn(int arm, int other) {
        return run(arm) < length(arm) && wins(with(arm, run(arm)), other);
    }

    private boolean wins(int left, int right) {
        int run = run(left) + 1 + run(right);
        if (run == rules.length()) {
            return !(runsIntoOpponent(left) && runsIntoOpponent(right));
        }
        return run > rules.length() && side.overlineWins();
    }

    private static boolean runsIntoOpponent(int arm) {
        return (arm & 1) == 1 && run(arm) == length(arm);
    }

    private static int with(int arm, int at) {
        return arm | 2 << at;
    }

    private static int length(int arm) {
        return 30 - Integer.numberOfLeadingZeros(arm);
    }

    private static int run(int arm) {
        return Math.min(length(arm), Integer.numberOfTrailingZeros(~(arm >> 1)));
    }
}
