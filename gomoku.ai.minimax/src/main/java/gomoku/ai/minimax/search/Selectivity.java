package gomoku.ai.minimax.search;

import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.eval.Evaluation;

/**
 * How much attention the search pays to what. Depths are in sixteenths of a ply, and a move's <em>policy gap</em> is how
 * far its policy score lies below the best one. The numbers were tuned together in self-play.
 */
final class Selectivity {
    static final int PLY = 16;

    private static final int FUTILITY_BASE = 33;
    private static final int FUTILITY_PER_PLY = 84;
    private static final int RAZOR_BASE = 150;
    private static final int RAZOR_PER_PLY = 129;
    private static final int MOVES_BASE = 46;
    private static final int MOVES_PER_PLY = 32;
    private static final int POLICY_GAP_BASE = 804;
    private static final int POLICY_GAP_PER_PLY = 165;
    private static final int LATE_REDUCTION = 57;
    private static final int POLICY_GAP_REDUCTION = 160;
    private static final int CUT_REDUCTION = 14;
    private static final int PV_RELIEF = 19;
    private static final int DEFENCE_COST = 6;
    private static final int FOUR_COST = 6;
    private static final int IMPROVING_MARGIN = 30;
    private static final int PRESSURE_MARGIN = 704;
    private static final int THREAT_RELIEF = 13;
    private static final int DELAY_REDUCTION = 29;
    private static final int SINGULAR_DEPTH = 148;
    private static final int SINGULAR_MARGIN = 13;
    private static final int SINGULAR_EXTENSION = 16;
    private static final int ITERATIVE_REDUCTION = 19;

    private static final int SOLVER_DEPTH = 211;
    private static final int SOLVER_NODES = 40;
    private static final int SOLVER_GROWTH = 32;
    private static final int SOLVER_LEAST_EVAL = -200;

    /** Sixteen times the natural logarithm. */
    private static final int[] LOG = new int[1024];

    static {
        for (int n = 1; n < LOG.length; n++) {
            LOG[n] = (int) Math.round(16 * StrictMath.log(n));
        }
    }

    private Selectivity() {}

    /** How far above beta a position must stand for no search of this depth to bring it down. */
    static int futilityMargin(int depth, boolean defending, boolean improving) {
        return FUTILITY_BASE
                + FUTILITY_PER_PLY * depth / PLY
                + (defending ? PRESSURE_MARGIN : 0)
                - (improving ? IMPROVING_MARGIN : 0);
    }

    /** How far below alpha a position must stand for nothing but a run of fours to save it. */
    static int razorMargin(int depth) {
        return RAZOR_BASE + RAZOR_PER_PLY * depth / PLY;
    }

    /** Whether a move comes too late, or has too low a policy score, to be searched at all (late move pruning). */
    static boolean isPruned(int depth, int tried, int policyGap) {
        return tried * PLY >= MOVES_BASE + MOVES_PER_PLY * depth / PLY
                || policyGap > POLICY_GAP_BASE + POLICY_GAP_PER_PLY * depth / PLY;
    }

    /** The depth that a move uses up. Forcing play has few branches, so it comes cheaper; a four's block is free. */
    static int cost(int threat, boolean defending) {
        if (threat >= Threat.FOUR) {
            return FOUR_COST;
        }
        return defending ? DEFENCE_COST : PLY;
    }

    /** Late move reduction: how much less deeply a move after the first is searched, until it beats alpha. */
    static int reduction(int depth, int tried, int policyGap) {
        return LOG[depth / PLY + 1] * LOG[tried + 1] * LATE_REDUCTION / (16 * 256)
                + policyGap * POLICY_GAP_REDUCTION / (16 * Evaluation.UNIT);
    }

    /** What the kind of position adds to that. */
    static int nodeReduction(boolean pvNode, boolean cutNode) {
        return (cutNode ? CUT_REDUCTION : 0) - (pvNode ? PV_RELIEF : 0);
    }

    /** What the kind of move adds. A four played under threat mostly just puts off the answer. */
    static int moveReduction(int threat, boolean defending) {
        if (defending) {
            return threat >= Threat.FOUR ? DELAY_REDUCTION : 0;
        }
        return threat >= Threat.THREE ? -THREAT_RELIEF : 0;
    }

    /** Internal iterative reduction: a position without a hash move is probably not important. */
    static int iterativeReduction(int depth) {
        return depth >= 4 * PLY ? ITERATIVE_REDUCTION : 0;
    }

    /** How many nodes the threat solver may spend on a position of the best line: a share of what its search would take. */
    static long solverNodes(int depth, int staticEval) {
        if (depth < SOLVER_DEPTH || staticEval < SOLVER_LEAST_EVAL) {
            return 0;
        }
        return (long) SOLVER_NODES << Math.min(24, (depth - SOLVER_DEPTH) / SOLVER_GROWTH);
    }

    static boolean allowsSingularSearch(int depth) {
        return depth >= SINGULAR_DEPTH;
    }

    /** By how much all other moves must fall short for the best to count as the only one. */
    static int singularMargin(int depth) {
        return SINGULAR_MARGIN * depth / PLY;
    }

    static int singularExtension() {
        return SINGULAR_EXTENSION;
    }
}
