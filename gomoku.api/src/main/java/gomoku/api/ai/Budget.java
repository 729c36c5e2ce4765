package gomoku.api.ai;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How long a computer player may think about one decision, and how many lines are wanted of it. */
public final class Budget {
    private static final Duration CLOCK_RESERVE = Duration.ofMillis(100);
    private static final int MOVES_TO_PLAN_FOR = 20;

    private final Duration target;
    private final Duration limit;
    private final @Nullable Duration timeLeft;
    private final int lines;

    private Budget(Duration target, Duration limit, @Nullable Duration timeLeft, int lines) {
        this.target = target;
        this.limit = limit;
        this.timeLeft = timeLeft;
        this.lines = lines;
    }

    /** A fixed time for the move. */
    public static Budget of(Duration moveTime) {
        return new Budget(moveTime, moveTime, null, 1);
    }

    /** This budget, cut to a fair share of a game clock. */
    public Budget withinClock(Duration left, Duration increment) {
        Duration usable = left.compareTo(CLOCK_RESERVE) > 0 ? left.minus(CLOCK_RESERVE) : Duration.ZERO;
        Duration share = usable.dividedBy(MOVES_TO_PLAN_FOR)
                .plus(increment.multipliedBy(3).dividedBy(4));
        Duration most = min(limit, min(share.multipliedBy(3), usable.dividedBy(2)));
        return new Budget(min(target, min(share, most)), most, left, lines);
    }

    /** Sets {@link #lines()}. Fewer than one counts as one. */
    public Budget withLines(int count) {
        return new Budget(target, limit, timeLeft, Math.max(1, count));
    }

    /** The time that an average move should take. */
    public Duration target() {
        return target;
    }

    /** The time by which the answer must have been given. */
    public Duration limit() {
        return limit;
    }

    /** The player's game clock, if there is one. */
    public Optional<Duration> timeLeft() {
        return Optional.ofNullable(timeLeft);
    }

    /** How many of the best moves to report thoughts on. */
    public int lines() {
        return lines;
    }

    private static Duration min(Duration one, Duration other) {
        return one.compareTo(other) <= 0 ? one : other;
    }
}
