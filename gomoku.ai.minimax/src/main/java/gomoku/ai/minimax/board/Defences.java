package gomoku.ai.minimax.board;

import java.util.Arrays;

/**
 * Finds the few moves that need a look when the opponent is about to make an open four, two fours, or a four with a
 * three. Every other move certainly loses.
 */
public final class Defences {
    /** Returned when the opponent threatens nothing that narrows the choice. */
    public static final int UNRESTRICTED = -1;

    private final PatternBoard board;
    private final Tactics tactics;
    private final Lines lines;
    private final Patterns patterns;
    private final long[] answers = new long[Cells.LIMIT / Long.SIZE];
    private final long[] common = new long[answers.length];
    private boolean restricted;

    public Defences(PatternBoard board) {
        this.board = board;
        this.tactics = new Tactics(board);
        this.lines = board.lines();
        this.patterns = board.patterns();
    }

    /**
     * Lists the moves that meet every such threat, and the mover's own fours, fouls not excepted. Neither side may have
     * a five to complete.
     *
     * @return how many there are, or {@link #UNRESTRICTED}
     */
    public int list(int[] list) {
        int side = board.toMove();
        int attacker = side ^ 1;
        long threats = board.threatCounts(attacker);
        restricted = false;
        if ((threats & ThreatCounts.WINNING) != 0) {
            meetWinningPoints(attacker);
        }
        // A side with fouls may find its three false, and closed ends give a four more than one block.
        if ((threats & ThreatCounts.FOUR_THREE) != 0
                && !board.hasFouls(attacker)
                && !board.rules().blockedEnds()) {
            meetFourThrees(attacker);
        }
        if (!restricted) {
            return UNRESTRICTED;
        }
        int end = board.fours(side, list, 0);
        for (int i = 0; i < end; i++) {
            common[list[i] >> 6] &= ~(1L << list[i]);
        }
        for (int word = 0; word < common.length; word++) {
            end = Geometry.append(common[word], word, list, end);
        }
        return end;
    }

    private void meetWinningPoints(int attacker) {
        int cell = -1;
        while ((cell = board.find(attacker, Threat.WINNING, cell)) != Cells.NONE) {
            if (!board.isSuspect(cell, attacker)) {
                markSpoilers(cell, attacker, Threat.WINNING);
                keepCommon();
            }
        }
    }

    private void meetFourThrees(int attacker) {
        int cell = -1;
        while ((cell = board.find(attacker, Threat.FOUR_THREE, cell)) != Cells.NONE) {
            int block = tactics.completion(cell, attacker);
            if (board.threat(block, attacker ^ 1) < Threat.FOUR) {
                markSpoilers(cell, attacker, Threat.FOUR_THREE);
                markCounterFours(block, attacker ^ 1);
                keepCommon();
            }
        }
    }

    /** Marks the cell, and those on which a defending stone leaves it weaker than the given threat. */
    private void markSpoilers(int cell, int attacker, int threat) {
        mark(cell);
        int shapes = board.shapes(cell, attacker);
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            if (board.shape(cell, attacker, direction) < LineShape.OPEN_THREE) {
                continue;
            }
            int window = lines.window(cell, direction);
            int others = shapes & ~(0xf << (4 * direction));
            for (int gaps = Lines.gaps(window); gaps != 0; gaps &= gaps - 1) {
                int bit = Integer.numberOfTrailingZeros(gaps);
                int left = patterns.shapes().shape(window | Lines.stone(attacker ^ 1) << bit, attacker);
                if (patterns.threat(Patterns.of(attacker, Codes.of(others | left << (4 * direction)))) < threat) {
                    mark(Lines.neighbour(cell, direction, bit));
                }
            }
        }
    }

    /** Marks the cells after which the defender's forced block would itself be a four. */
    private void markCounterFours(int block, int defender) {
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            if (board.shape(block, defender, direction) < LineShape.THREE) {
                continue;
            }
            int window = lines.window(block, direction);
            for (int gaps = Lines.gaps(window); gaps != 0; gaps &= gaps - 1) {
                int bit = Integer.numberOfTrailingZeros(gaps);
                if (patterns.shapes().shape(window | Lines.stone(defender) << bit, defender) >= LineShape.FOUR) {
                    mark(Lines.neighbour(block, direction, bit));
                }
            }
        }
    }

    private void mark(int cell) {
        answers[cell >> 6] |= 1L << cell;
    }

    private void keepCommon() {
        for (int word = 0; word < common.length; word++) {
            common[word] = restricted ? common[word] & answers[word] : answers[word];
        }
        Arrays.fill(answers, 0);
        restricted = true;
    }
}
