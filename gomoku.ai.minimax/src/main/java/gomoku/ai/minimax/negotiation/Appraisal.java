package gomoku.ai.minimax.negotiation;

import gomoku.api.board.Colour;

/**
 * A score for whoever holds Black.
 *
 * @param doubt by how much it may well be wrong, in the same units
 */
record Appraisal(int score, int doubt) {
    /** The error of a search shrinks slowly: to a half for 64 times the nodes. */
    private static final double DOUBT_OF_ONE_NODE = 400;

    private static final double SHRINKING = -1.0 / 6;

    static Appraisal of(Colour side, int score, long nodes) {
        return new Appraisal(sign(side) * score, (int)
                (DOUBT_OF_ONE_NODE * Math.pow(Math.max(1.0, (double) nodes), SHRINKING)));
    }

    static int sign(Colour side) {
        return side == Colour.BLACK ? 1 : -1;
    }

    int scoreFor(Colour side) {
        return sign(side) * score;
    }

    /**
     * The worth of this position to one who may take either side of it. The chooser may see what we do not, so the doubt
     * is on that side too: a balance that is well examined gives away less than one that only looks exact.
     */
    Appraisal chosenBy(Colour chooser) {
        return new Appraisal(sign(chooser) * (int) Math.hypot(score, doubt), 0);
    }
}
