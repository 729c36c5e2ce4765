package gomoku.ai.minimax.board;

/** What a stone threatens through its four {@link LineShape}s together, weakest first. */
public final class Threat {
    /** Forbidden whatever else is on the board. A double three is not: that takes a look at the board. */
    public static final int FOUL = 0;

    public static final int NONE = 1;
    public static final int THREE = 2;

    /** An open three that leaves something to follow up with on another line. */
    public static final int THREE_PLUS = 3;

    public static final int DOUBLE_THREE = 4;
    public static final int FOUR = 5;

    /** A four that leaves something to follow up with on another line. */
    public static final int FOUR_PLUS = 6;

    public static final int FOUR_THREE = 7;

    /** An open four or two fours: five follows whatever the reply. */
    public static final int WINNING = 8;

    public static final int FIVE = 9;
    public static final int COUNT = 10;

    private Threat() {}

    static int of(int code, Rules.Side side) {
        int first = Codes.shape(code, 0);
        int second = Codes.shape(code, 1);
        if (first == LineShape.FIVE) {
            return FIVE;
        }
        if (first == LineShape.FOUL || (LineShape.isFour(second) && side.doubleFourFoul())) {
            return FOUL;
        }
        if (first == LineShape.OPEN_FOUR || second == LineShape.FOUR) {
            return WINNING;
        }
        if (first == LineShape.FOUR) {
            return LineShape.isOpenThree(second) ? FOUR_THREE : second >= LineShape.OPEN_TWO ? FOUR_PLUS : FOUR;
        }
        if (LineShape.isOpenThree(first)) {
            return LineShape.isOpenThree(second) ? DOUBLE_THREE : second >= LineShape.OPEN_TWO ? THREE_PLUS : THREE;
        }
        return NONE;
    }
}
