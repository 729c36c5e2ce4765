package gomoku.ai.minimax.board;

/**
 * The tables compiled from one set of {@link Rules}. They never change, so any number of boards and threads share them.
 *
 * <p>A <em>pattern</em> is a {@link Codes code} together with the side that would play there.
 */
public final class Patterns {
    public static final int COUNT = 2 * Codes.COUNT;

    private final Rules rules;
    private final ShapeTable shapes;
    private final byte[] threats = new byte[COUNT];
    private final boolean[] suspects = new boolean[COUNT];

    public Patterns(Rules rules) {
        if (!rules.fitTables()) {
            throw new IllegalArgumentException("No tables can be compiled for " + rules);
        }
        this.rules = rules;
        this.shapes = new ShapeTable(rules);
        for (int side = Rules.BLACK; side <= Rules.WHITE; side++) {
            Rules.Side own = rules.side(side);
            for (int code = 0; code < Codes.COUNT; code++) {
                int threat = Threat.of(code, own);
                threats[of(side, code)] = (byte) threat;
                suspects[of(side, code)] = threat == Threat.FOUL
                        || (own.doubleThreeFoul() && threat != Threat.FIVE && openThrees(code) > 1);
            }
        }
    }

    public static int of(int side, int code) {
        return side * Codes.COUNT + code;
    }

    public Rules rules() {
        return rules;
    }

    public int threat(int pattern) {
        return threats[pattern];
    }

    /** Whether the pattern is a foul, or shows two threes and so may be one. */
    boolean isSuspect(int pattern) {
        return suspects[pattern];
    }

    ShapeTable shapes() {
        return shapes;
    }

    private static int openThrees(int code) {
        int count = 0;
        for (int rank = 0; rank < Cells.DIRECTIONS; rank++) {
            count += LineShape.isOpenThree(Codes.shape(code, rank)) ? 1 : 0;
        }
        return count;
    }
}
