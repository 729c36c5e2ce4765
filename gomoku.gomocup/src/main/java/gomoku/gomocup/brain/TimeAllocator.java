package gomoku.gomocup.brain;

import gomoku.api.ai.Budget;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Turns the manager's limits, all in milliseconds, into the time that the AI may think. */
final class TimeAllocator {
    private static final long UNLIMITED = Integer.MAX_VALUE;
    private static final long TURN_WITHOUT_LIMITS = 1000;
    private static final long LEAST_RESERVE = 15;
    private static final long MOST_RESERVE = 250;
    private static final long COLD_RESERVE = 100;
    private static final long LEAST_SEARCH = 20;

    private OptionalLong turn;
    private OptionalLong match = OptionalLong.empty();
    private OptionalLong toldLeft = OptionalLong.empty();
    private long increment;
    private long spentSinceTold;
    private boolean cold = true;

    TimeAllocator(Optional<Duration> defaultTurn) {
        turn = defaultTurn.stream().mapToLong(Duration::toMillis).findAny();
    }

    void turnLimit(long millis) {
        turn = OptionalLong.of(bounded(millis));
    }

    void matchLimit(long millis) {
        match = OptionalLong.of(bounded(millis));
    }

    void increment(long millis) {
        increment = bounded(millis);
    }

    void timeLeft(long millis) {
        toldLeft = OptionalLong.of(bounded(millis));
        spentSinceTold = 0;
    }

    /** Winds the clock up again, unless the manager has already said what it shows in the new game. */
    void newGame() {
        if (spentSinceTold > 0) {
            toldLeft = OptionalLong.empty();
            spentSinceTold = 0;
        }
    }

    /** Books an answer, since not every manager sends {@code time_left} before each question. */
    void spend(Duration time) {
        spentSinceTold += time.toMillis() + 1;
        cold = false;
    }

    /** The time from now for a search that has already waited so long. One with other limits needs none of time. */
    Budget budget(Duration waited, boolean hasOtherLimits) {
        return budget(waited, turn.orElse(hasOtherLimits || left().isPresent() ? UNLIMITED : TURN_WITHOUT_LIMITS));
    }

    /** The same, for work whose other limits have been turned into a time. */
    Budget budget(Duration waited, Optional<Duration> most) {
        return most.map(time -> budget(waited, Math.min(turn.orElse(UNLIMITED), time.toMillis())))
                .orElseGet(() -> budget(waited, false));
    }

    private Budget budget(Duration waited, long whole) {
        OptionalLong left = left();
        // The pipes and the scheduler take their share, and more before the code is compiled. The AI has its own
        // reserve.
        long reserve = Math.min(LEAST_RESERVE + whole / 25, MOST_RESERVE) + (cold ? COLD_RESERVE : 0);
        reserve = Math.min(reserve, whole / 2);
        long thought = Math.max(whole - reserve - waited.toMillis(), Math.min(whole / 10, LEAST_SEARCH));
        Budget budget = Budget.of(Duration.ofMillis(thought));
        if (left.isPresent()) {
            Duration clock = Duration.ofMillis(Math.max(0, left.getAsLong() - waited.toMillis()));
            budget = budget.withinClock(clock, Duration.ofMillis(increment));
        }
        return budget;
    }

    private OptionalLong left() {
        long start = toldLeft.orElse(match.orElse(UNLIMITED));
        // A match limit of 0 means none, and some managers then count time_left down from 0.
        boolean unlimited = start == UNLIMITED || (start == 0 && match.equals(OptionalLong.of(0)));
        return unlimited ? OptionalLong.empty() : OptionalLong.of(start - spentSinceTold);
    }

    private static long bounded(long millis) {
        return Math.max(0, Math.min(millis, UNLIMITED));
    }
}
