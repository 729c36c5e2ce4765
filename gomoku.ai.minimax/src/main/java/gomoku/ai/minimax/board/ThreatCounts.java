package gomoku.ai.minimax.board;

import java.util.List;

/**
 * Counts of the empty points at which one side would make each strong {@link Threat}, packed into a word so that one
 * addition updates them all. The constants are masks: {@code (counts & FIVE) != 0} asks whether there is such a point.
 */
public final class ThreatCounts {
    private static final long FIELD = (1 << 10) - 1;

    /** Points that make a four of any kind, or five. */
    public static final long ANY_FOUR = FIELD;

    public static final long FOUR_PLUS = FIELD << 10;
    public static final long FOUR_THREE = FIELD << 20;
    public static final long WINNING = FIELD << 30;
    public static final long FIVE = FIELD << 40;
    public static final long DOUBLE_THREE = FIELD << 50;

    /** Points that are fouls whatever else is on the board. An opposing stone can turn one into a lawful four. */
    public static final long FOUL = FIELD << 60;

    /** The threats that have a count of their own, after one that stands for all the rest. */
    private static final List<Integer> KINDS = List.of(
            Threat.NONE,
            Threat.FOUL,
            Threat.DOUBLE_THREE,
            Threat.FOUR,
            Threat.FOUR_PLUS,
            Threat.FOUR_THREE,
            Threat.WINNING,
            Threat.FIVE);

    private static final long[] OF_KIND = new long[KINDS.size()];
    private static final int[] KIND_OF = new int[Threat.COUNT];

    static {
        for (int kind = 0; kind < OF_KIND.length; kind++) {
            OF_KIND[kind] = of(KINDS.get(kind));
            KIND_OF[KINDS.get(kind)] = kind;
        }
    }

    private ThreatCounts() {}

    public static int count(long threatCounts, long mask) {
        return (int) ((threatCounts & mask) >>> Long.numberOfTrailingZeros(mask));
    }

    /** Three bits that stand for a threat's counts. */
    static int kind(int threat) {
        return KIND_OF[threat];
    }

    static long ofKind(int kind) {
        return OF_KIND[kind];
    }

    /** The counts of a single point. Its lowest bit tells whether the point makes a four. */
    static long of(int threat) {
        long own = switch (threat) {
            case Threat.FOUL -> FOUL;
            case Threat.DOUBLE_THREE -> DOUBLE_THREE;
            case Threat.FOUR_PLUS -> FOUR_PLUS;
            case Threat.FOUR_THREE -> FOUR_THREE;
            case Threat.WINNING -> WINNING;
            case Threat.FIVE -> FIVE;
            default -> 0;
        };
        return Long.lowestOneBit(own) + (threat >= Threat.FOUR ? 1 : 0);
    }
}
