package gomoku.ai.minimax.solver;

import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.board.Threat;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.eval.Evaluator;

/** Guesses how much work it would take to prove a win by an attack that has not been tried. */
final class WorkEstimates {
    private static final int FOUR_WORK = 24;

    /** A score this high doubles the work that a certain win takes. Every so much less multiplies the rest by e. */
    private static final int DOUBTFUL_SCORE = 4 * Evaluation.UNIT;

    private static final double DOUBT_SCALE = 400;
    private static final double MOST_DOUBT = 60;

    private final PatternBoard board;
    private final Evaluator evaluator;
    private final boolean learned;
    private final int policyGapWork;
    private final int[] tierWork;

    /** A network is trusted also to say how promising the position is, which the classical evaluation is not. */
    WorkEstimates(PatternBoard board, Evaluator.Factory evaluators) {
        this.board = board;
        evaluator = evaluators.evaluator(board);
        learned = !(evaluators instanceof Evaluation);
        policyGapWork = learned ? 4 : 8;
        tierWork = learned ? new int[] {400, 8000} : new int[] {96, 2000};
    }

    boolean isLearned() {
        return learned;
    }

    /** The work for each of the first {@code count} attacks. */
    void guess(int[] attacks, int count, int[] work) {
        if (count == 0) {
            return;
        }
        evaluator.rate(attacks, count, work);
        double doubt =
                learned ? Math.min(MOST_DOUBT, StrictMath.exp((DOUBTFUL_SCORE - evaluator.score()) / DOUBT_SCALE)) : 0;
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            best = Math.max(best, work[i]);
        }
        for (int i = 0; i < count; i++) {
            int own = Proof.UNIT
                    + (best - work[i]) * policyGapWork / Evaluation.UNIT
                    + (board.threat(attacks[i], board.toMove()) >= Threat.FOUR ? FOUR_WORK : 0);
            work[i] = (int) (own * (1 + doubt));
        }
    }

    /** The extra work that keeps the tiers after this one waiting. */
    int afterTier(int tier) {
        return tierWork[Math.min(tier, 1)];
    }
}
