package gomoku.ai.minimax.eval;

import gomoku.ai.minimax.board.PatternBoard;
import java.util.function.Function;

/** One thread's evaluation of whatever position its board holds. All numbers are in {@link Evaluation#UNIT}s. */
public interface Evaluator {
    /** Below every score. */
    int UNKNOWN = Integer.MIN_VALUE;

    /** Makes evaluators, and the boards that they can evaluate. */
    interface Factory {
        PatternBoard newBoard(int size);

        Evaluator evaluator(PatternBoard board);

        /** Makes evaluators for so many threads of one search, which may share what they have worked out. */
        default Function<PatternBoard, Evaluator> sharedBy(int threads) {
            return this::evaluator;
        }

        /**
         * What to multiply a search's score by, for its win rate to agree with how games then end. The lab's {@code
         * study.Calibration} fits it.
         */
        double winRateScale();
    }

    /** How well the side to move stands. Neither side may have a five to complete. */
    int score();

    /** How far below the score a search may well find the truth to lie. It is small in a quiet position. */
    default int downside() {
        return Evaluation.UNIT;
    }

    /** How far above. */
    default int upside() {
        return Evaluation.UNIT;
    }

    /** The score that was lately given to the position with this key, or {@link #UNKNOWN}. */
    default int knownScore(long key) {
        return UNKNOWN;
    }

    /** Gives each of the first {@code count} moves its policy score: the logit of its being the best. */
    void rate(int[] moves, int count, int[] ratings);
}
