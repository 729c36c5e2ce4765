package gomoku.study.analysis;

import gomoku.api.ai.Thought;
import gomoku.study.memory.Valuations;
import java.util.OptionalDouble;

/** How an analysed move compares with the best. */
public enum MoveGrade {
    /** The best, or a proved win. */
    BEST,
    PLAYABLE,
    DOUBTFUL,
    /** A proved loss, or next to one. */
    LOSING;

    private static final double DOUBTFUL_FALL = 0.1;
    private static final double LOSING_RATE = 0.05;

    public static MoveGrade of(Thought move, Thought best) {
        OptionalDouble rate = Valuations.winRate(move);
        if (rate.orElse(1) <= LOSING_RATE) {
            return LOSING;
        }
        if (Valuations.isWin(move) || move.line().equals(best.line())) {
            return BEST;
        }
        return Valuations.winRate(best).orElse(0) - rate.orElse(1) >= DOUBTFUL_FALL ? DOUBTFUL : PLAYABLE;
    }
}
