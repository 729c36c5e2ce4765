package gomoku.ai.minimax.time;

import gomoku.ai.minimax.eval.Evaluation;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Decides when one search has had enough time. A fixed time is used in full, since a half-finished depth can still
 * improve the move. On a game clock, time is saved while the best move is steady, and spent when it changes or when
 * the score falls.
 */
public final class TimeManager {
    /** A depth that starts later than this share of the target would mostly end well past it. */
    private static final double LAST_START = 0.55;

    private final LongSupplier clock;
    private final long start;
    private final long target;
    private final long limit;
    private double instability;
    private int lastMove = -1;
    private int lastScore;

    /** Starts now. The times are in the clock's nanoseconds, and the search may end early if the target is lower. */
    public TimeManager(LongSupplier clock, long target, long limit) {
        this.clock = clock;
        this.start = clock.getAsLong();
        this.target = target;
        this.limit = limit;
    }

    public static TimeManager fixed(long nanos) {
        return new TimeManager(System::nanoTime, nanos, nanos);
    }

    public static TimeManager unlimited() {
        return new TimeManager(() -> 0, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /** A fixed time from now: the given share of what is left of the target. */
    public TimeManager share(double part) {
        long nanos = (long) (part * (target - (clock.getAsLong() - start)));
        return new TimeManager(clock, nanos, nanos);
    }

    public long millisLeft() {
        return TimeUnit.NANOSECONDS.toMillis(limit - (clock.getAsLong() - start));
    }

    public long limit() {
        return limit;
    }

    public boolean isUp() {
        return clock.getAsLong() - start >= limit;
    }

    /** Takes note of a finished depth, and says whether to start another. */
    public boolean allowsDeeper(int move, int score) {
        boolean first = lastMove < 0;
        instability = instability / 2 + (first || move == lastMove ? 0 : 1);
        double fall = first ? 0 : Math.max(0, Math.min(1, (double) (lastScore - score) / Evaluation.UNIT));
        lastMove = move;
        lastScore = score;
        return target >= limit || clock.getAsLong() - start < target * LAST_START * (1 + instability) * (1 + 2 * fall);
    }
}
