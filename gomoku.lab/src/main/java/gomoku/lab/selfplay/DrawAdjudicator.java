package gomoku.lab.selfplay;

import gomoku.ai.minimax.eval.Evaluation;

/** Ends a game that is going nowhere, which would otherwise take several times as long as a decisive one. */
public final class DrawAdjudicator {
    private static final int LONGEST_GAME = 210;
    private static final int LEVEL_SCORE = Evaluation.UNIT / 5;
    private static final int LEVEL_MOVES = 8;

    private final int longest;
    private int levelMoves;

    public DrawAdjudicator(int size) {
        longest = Math.min(LONGEST_GAME, size * (size - 1));
    }

    /** Takes note of the score at each ply in turn. */
    public boolean isDrawn(int ply, int score) {
        levelMoves = Math.abs(score) < LEVEL_SCORE && ply > longest / 4 ? levelMoves + 1 : 0;
        return levelMoves >= LEVEL_MOVES || ply >= longest;
    }
}
