package gomoku.api.timer;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.clock.Clocks;
import gomoku.api.clock.TimeControl;
import gomoku.api.record.GameRecord;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * The service that all games share to time their turns and to take them back.
 *
 * <p>To watch, get the service and {@link #subscribe}. To supply your own, register one with a {@code service.ranking}
 * from 1 up, and override what is to differ: the defaults are the program's own timing. A service only does the sums.
 * The clocks, the history and the AIs stay with each game, which therefore goes on when the service is replaced.
 *
 * <p>Games call it from any thread, several at once, and wait for the answer. They may ask the same thing more
 * than once. A service that throws or hangs is set aside until it is reloaded, and the next in rank answers.
 */
@ConsumerType
public interface UndoTimer {
    /**
     * How long the seat may take over a turn before it loses on time, which is what its clock shows. It is asked in timed
     * games only, for both seats, whenever a turn begins, and holds until that turn ends.
     */
    default Duration allowance(TimedTurn turn) {
        TimeControl control = turn.settings().timeControl();
        Stream<Duration> ofGame =
                control.total().stream().map(total -> turn.clocks().of(turn.seat()));
        return Stream.concat(ofGame, control.moveLimit().stream())
                .min(Duration::compareTo)
                .orElse(Duration.ZERO);
    }

    /**
     * Both seats' totals when a turn is played or its clock is stopped, in a timed game.
     *
     * @param spent all that the turn has taken so far, without its pauses
     * @param handsOver whether the turn was played and the other seat is next, which earns the increment
     */
    default Clocks charge(TimedTurn turn, Duration spent, boolean handsOver) {
        Duration left = turn.clocks().of(turn.seat()).minus(spent);
        Duration earned = handsOver ? turn.settings().timeControl().increment() : Duration.ZERO;
        return turn.clocks().with(turn.seat(), left.isNegative() ? earned : left.plus(earned));
    }

    /**
     * The totals after a take-back that the game's own limits allow, or why there is to be none.
     *
     * @param turn the seat that asks, and the totals at this moment
     * @param target the game with its head where the take-back leads
     */
    default Ruling<Clocks> takeBack(TimedTurn turn, GameRecord target) {
        return Ruling.accepted(target.clocks());
    }

    /** As {@link #takeBack}, for playing again what was taken back. The turn's seat is the one that is due. */
    default Ruling<Clocks> redo(TimedTurn turn, GameRecord target) {
        return Ruling.accepted(target.clocks());
    }

    /**
     * Sends what happens in every game from now on, in order, on that game's thread. The listener must not block. The
     * program keeps the listeners itself, whichever service is in use, so a supplied one leaves this method alone.
     */
    default Subscription subscribe(Consumer<TurnEvent> listener) {
        return () -> {};
    }
}
