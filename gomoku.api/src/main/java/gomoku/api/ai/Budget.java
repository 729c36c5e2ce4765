package gomoku.api.ai;

import gomoku.api.board.Point;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How long a computer player may think about one decision, and what is wanted of its search. The time is binding. The
 * rest are wishes, which a player may ignore, so whoever depends on one checks the answer.
 */
public final class Budget {
    private static final Duration CLOCK_RESERVE = Duration.ofMillis(100);
    private static final int MOVES_TO_PLAN_FOR = 20;

    private record Scope(OptionalLong nodes, OptionalInt depth, Set<Point> searchMoves) {}

    private final Duration target;
    private final Duration limit;
    private final @Nullable Duration timeLeft;
    private final int lines;
    private final Scope scope;

    private Budget(Duration target, Duration limit, @Nullable Duration timeLeft, int lines, Scope scope) {
        this.target = target;
        this.limit = limit;
        this.timeLeft = timeLeft;
        this.lines = lines;
        this.scope = scope;
    }

    /** A fixed time for the move. */
    public static Budget of(Duration moveTime) {
        return new Budget(moveTime, moveTime, null, 1, new Scope(OptionalLong.empty(), OptionalInt.empty(), Set.of()));
    }

    /** This budget, cut to a fair share of a game clock. */
    public Budget withinClock(Duration left, Duration increment) {
        Duration usable = left.compareTo(CLOCK_RESERVE) > 0 ? left.minus(CLOCK_RESERVE) : Duration.ZERO;
        Duration share = usable.dividedBy(MOVES_TO_PLAN_FOR)
                .plus(increment.multipliedBy(3).dividedBy(4));
        Duration most = min(limit, min(share.multipliedBy(3), usable.dividedBy(2)));
        return new Budget(min(target, min(share, most)), most, left, lines, scope);
    }

    /** Sets {@link #lines()}. Fewer than one counts as one. */
    public Budget withLines(int count) {
        return new Budget(target, limit, timeLeft, Math.max(1, count), scope);
    }

    /** Sets {@link #nodes()}. Fewer than one counts as one. */
    public Budget withNodes(long count) {
        return with(new Scope(OptionalLong.of(Math.max(1, count)), scope.depth(), scope.searchMoves()));
    }

    /** Sets {@link #depth()}. Less than one counts as one. */
    public Budget withDepth(int plies) {
        return with(new Scope(scope.nodes(), OptionalInt.of(Math.max(1, plies)), scope.searchMoves()));
    }

    /** Sets {@link #searchMoves()}. To exclude some points, name all the others. */
    public Budget withSearchMoves(Collection<Point> points) {
        return with(new Scope(scope.nodes(), scope.depth(), Set.copyOf(points)));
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

    /** The most positions to look at, in the units of {@link Thought#nodes()}. */
    public OptionalLong nodes() {
        return scope.nodes();
    }

    /** The deepest search to make, in the units of {@link Thought#depth()}. */
    public OptionalInt depth() {
        return scope.depth();
    }

    /** The only points to consider for the move that is due; none means all. See {@link Turn#allowedPoints()}. */
    public Set<Point> searchMoves() {
        return scope.searchMoves();
    }

    private Budget with(Scope other) {
        return new Budget(target, limit, timeLeft, lines, other);
    }

    private static Duration min(Duration one, Duration other) {
        return one.compareTo(other) <= 0 ? one : other;
    }
}
