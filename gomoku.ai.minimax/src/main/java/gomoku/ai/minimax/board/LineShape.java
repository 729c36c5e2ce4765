package gomoku.ai.minimax.board;

/**
 * What a stone makes along one line, weakest first. Each shape is defined by what one more stone would turn it into,
 * so split forms need no special case. The wide forms can grow in more ways than the plain ones.
 */
public final class LineShape {
    /** No winning line can pass through the stone. */
    public static final int DEAD = 0;

    public static final int ONE = 1;
    public static final int OPEN_ONE = 2;
    public static final int TWO = 3;
    public static final int WIDE_TWO = 4;
    public static final int OPEN_TWO = 5;
    public static final int WIDE_OPEN_TWO = 6;
    public static final int WIDEST_OPEN_TWO = 7;
    public static final int THREE = 8;
    public static final int WIDE_THREE = 9;
    public static final int OPEN_THREE = 10;
    public static final int WIDE_OPEN_THREE = 11;

    /** One stone short of five, and one opposing stone can stop it. */
    public static final int FOUR = 12;

    /** One stone short of five, and no opposing stone can stop it. */
    public static final int OPEN_FOUR = 13;

    /** A forbidden overline, or a forbidden pair of fours within the one line. */
    public static final int FOUL = 14;

    public static final int FIVE = 15;
    public static final int COUNT = 16;

    private LineShape() {}

    public static boolean isOpenThree(int shape) {
        return shape == OPEN_THREE || shape == WIDE_OPEN_THREE;
    }

    public static boolean isFour(int shape) {
        return shape == FOUR || shape == OPEN_FOUR;
    }
}
