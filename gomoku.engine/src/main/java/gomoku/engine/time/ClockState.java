package gomoku.engine.time;

import gomoku.api.clock.Clocks;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game's clocks as a value, which can be kept and read from any thread.
 *
 * @param clocks the totals when the clocks were last set or stopped
 * @param allowances what each seat may take over a turn; null when the game is untimed
 * @param due the seat whose turn has begun, whether its clock runs or is paused
 * @param spent what that seat had used of the turn when its clock was last started or stopped
 * @param since when its clock was started, if it is running
 */
public record ClockState(
        Ticker ticker,
        Clocks clocks,
        @Nullable Clocks allowances,
        @Nullable Seat due,
        Duration spent,
        @Nullable Duration since) {

    /** The time until the seat would lose, as of this call. Empty when the game is untimed. */
    public Optional<Duration> timeLeft(Seat seat) {
        return timeLeft(seat, ticker.now());
    }

    public Optional<Seat> running() {
        return since != null && allowances != null ? Optional.ofNullable(due) : Optional.empty();
    }

    Optional<Duration> timeLeft(Seat seat, Duration at) {
        Duration used = seat == due ? spentAt(at) : Duration.ZERO;
        return Optional.ofNullable(allowances)
                .map(all -> atLeastZero(all.of(seat).minus(used)));
    }

    /** In whole milliseconds, which is what files hold. */
    Duration spentAt(Duration at) {
        return since == null ? spent : spent.plus(atLeastZero(at.minus(since)).truncatedTo(ChronoUnit.MILLIS));
    }

    ClockState started(Seat seat) {
        return new ClockState(ticker, clocks, allowances, seat, spent, ticker.now());
    }

    ClockState stopped(Duration at, Clocks charged) {
        return new ClockState(ticker, charged, allowances, due, spentAt(at), null);
    }

    static Duration atLeastZero(Duration time) {
        return time.isNegative() ? Duration.ZERO : time;
    }
}
