package gomoku.ai.minimax.eval;

import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.Codes;
import gomoku.ai.minimax.board.LineShape;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Patterns;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.board.ThreatCounts;

/** What the {@link Weights} are weights of. The engine and the tuner both read a position through this class. */
public final class Features {
    private static final int PAIRS = LineShape.COUNT * (LineShape.COUNT + 1) / 2;

    /** The parts of which patterns are made: single shapes, pairs of shapes, and threats. */
    public static final int PARTS = LineShape.COUNT + PAIRS + Threat.COUNT;

    public static final int PARTS_OF_A_PATTERN = 4 + 6 + 1;
    public static final int SITUATIONS = 64;
    public static final int DISTANCES = 15;

    private static final int FARTHEST = 4;
    private static final byte[] DISTANCE_BY_OFFSET = new byte[2 * Cells.LIMIT];

    static {
        for (int up = -FARTHEST; up <= FARTHEST; up++) {
            for (int across = -FARTHEST; across <= FARTHEST; across++) {
                int longer = Math.max(Math.abs(up), Math.abs(across));
                int shorter = Math.min(Math.abs(up), Math.abs(across));
                DISTANCE_BY_OFFSET[Cells.LIMIT + Cells.of(across, up)] = (byte) unordered(longer, shorter);
            }
        }
    }

    private Features() {}

    /** Lists the {@link #PARTS_OF_A_PATTERN} parts whose weights add up to a pattern's. */
    public static void parts(Patterns patterns, int pattern, int[] parts) {
        int code = pattern % Codes.COUNT;
        int end = Cells.DIRECTIONS;
        for (int rank = 0; rank < Cells.DIRECTIONS; rank++) {
            parts[rank] = Codes.shape(code, rank);
            for (int stronger = 0; stronger < rank; stronger++) {
                parts[end++] = LineShape.COUNT + unordered(parts[stronger], parts[rank]);
            }
        }
        parts[end] = LineShape.COUNT + PAIRS + patterns.threat(pattern);
    }

    /** 1 when the side to move must answer an open three, and 0 when it is free: each case has its own weights. */
    public static int pressure(PatternBoard board) {
        return (board.threatCounts(board.toMove() ^ 1) & ThreatCounts.WINNING) == 0 ? 0 : 1;
    }

    /** Which kinds of threat each side has in hand, since the first of a kind is worth more than the second. */
    public static int situation(PatternBoard board) {
        long own = board.threatCounts(board.toMove());
        long other = board.threatCounts(board.toMove() ^ 1);
        int attack = (own & (ThreatCounts.FOUR_THREE | ThreatCounts.DOUBLE_THREE)) != 0
                ? 3
                : has(own, ThreatCounts.FOUR_PLUS) + has(own, ThreatCounts.ANY_FOUR);
        return attack << 4
                | has(other, ThreatCounts.WINNING) << 3
                | has(other, ThreatCounts.FOUR_THREE) << 2
                | has(other, ThreatCounts.DOUBLE_THREE) << 1
                | has(other, ThreatCounts.FOUR_PLUS);
    }

    /** How a cell lies to an earlier move, whatever the direction; 0 when it is far away. */
    public static int distance(int cell, int move) {
        return DISTANCE_BY_OFFSET[Cells.LIMIT + cell - move];
    }

    private static int has(long threatCounts, long mask) {
        return (threatCounts & mask) == 0 ? 0 : 1;
    }

    private static int unordered(int larger, int smaller) {
        return larger * (larger + 1) / 2 + smaller;
    }
}
