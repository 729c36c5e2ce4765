package gomoku.ai.minimax.search;

import gomoku.ai.minimax.eval.Evaluation;

/** Scores for the side to move: an evaluation, or beyond its range a proved result with its distance in plies. */
public final class Score {
    public static final int DRAW = 0;
    static final int INFINITE = 31_000;

    private static final int WON = 30_000;
    private static final int PROVED = 29_000;

    private Score() {}

    public static int winIn(int plies) {
        return WON - plies;
    }

    public static int lossIn(int plies) {
        return plies - WON;
    }

    public static boolean isWin(int score) {
        return score > PROVED;
    }

    public static boolean isLoss(int score) {
        return score < -PROVED;
    }

    public static boolean isProved(int score) {
        return Math.abs(score) > PROVED;
    }

    /** The plies to the five of a proved score, negative for a loss. */
    public static int plies(int score) {
        return score > 0 ? WON - score : -WON - score;
    }

    /** The expected result, from 0 for a certain loss to 1 for a certain win. */
    public static double winRate(int score) {
        return winRate(score, 1);
    }

    /** The same for a score that is scaled first. A proof is certain all the same. */
    static double winRate(int score, double winRateScale) {
        if (isProved(score)) {
            return score > 0 ? 1 : 0;
        }
        return 1 / (1 + Math.exp(-winRateScale * score / Evaluation.UNIT));
    }

    /** The same result as seen from so many plies further down the line. */
    static int advanced(int score, int plies) {
        return isWin(score) ? score + plies : isLoss(score) ? score - plies : score;
    }
}
