package gomoku.ai.minimax.eval;

import gomoku.ai.minimax.board.Board;

/** One thread's opinion of whatever position its board holds. Both numbers are in {@link Evaluation#UNIT}s. */
public interface Judge {
    /** Makes judges, and the boards that they can judge. */
    interface Source {
        Board newBoard(int size);

        Judge judge(Board board);

        /**
         * What to multiply a search's score by, for its win rate to agree with how games then end. The lab's {@code
         * study.Calibration} fits it.
         */
        double trust();
    }

    /** How well the side to move stands. Neither side may have a five to complete. */
    int score();

    /** Gives each of the first {@code count} moves its promise: the log of its odds of being best, plus a constant. */
    void rate(int[] moves, int count, int[] ratings);
}
