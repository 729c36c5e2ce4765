package gomoku.engine.time;

import gomoku.api.clock.Clocks;
import gomoku.api.clock.TimeControl;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game clock as a value.
 *
 * @param due the seat whose turn has begun, whether its clock runs or is paused
 * @param spent what that seat had used of the turn when its clock was last started or stopped
 * @param since when its clock was started, if it is running
 */
record ClockState(
        Ticker ticker,
        TimeControl control,
        Clocks clocks,
        @Nullable Seat due,
        Duration spent,
        @Nullable Duration since) implements TurnKeeper.Reading {

    static ClockState set(Ticker ticker, TimeControl control, Clocks clocks) {
        return new ClockState(ticker, control, clocks, null, Duration.ZERO, null);
    }

    ClockState reset(Clocks to) {
        return set(ticker, control, to);
    }

    ClockState started(Seat seat) {
        return new ClockState(ticker, control, clocks, seat, seat == due ? spent : Duration.ZERO, ticker.now());
    }

    ClockState stopped(Duration at) {
        if (due == null || since == null) {
            return this;
        }
        // Whole milliseconds, which is what files hold.
        Duration used = atLeastZero(at.minus(since)).truncatedTo(ChronoUnit.MILLIS);
        Clocks charged = clocks.with(due, atLeastZero(clocks.of(due).minus(used)));
        return new ClockState(ticker, control, charged, due, spent.plus(used), null);
    }

    boolean isRunningFor(Seat seat) {
        return seat == due && since != null;
    }

    Optional<Duration> timeLeft(Seat seat, Duration at) {
        ClockState then = stopped(at);
        Optional<Duration> ofGame = control.total().map(total -> then.clocks.of(seat));
        Optional<Duration> ofMove =
                control.moveLimit().map(limit -> seat == due ? atLeastZero(limit.minus(then.spent)) : limit);
        return Stream.concat(ofGame.stream(), ofMove.stream()).min(Comparator.naturalOrder());
    }

    @Override
    public Optional<Duration> timeLeft(Seat seat) {
        return timeLeft(seat, ticker.now());
    }

    @Override
    public Optional<Seat> running() {
        return since != null && control.isTimed() ? Optional.ofNullable(due) : Optional.empty();
    }

    private static Duration atLeastZero(Duration time) {
        return time.isNegative() ? Duration.ZERO : time;
    }
}
