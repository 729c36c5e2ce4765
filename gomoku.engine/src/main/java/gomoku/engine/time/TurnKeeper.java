package gomoku.engine.time;

import gomoku.api.ai.Thinking;
import gomoku.api.clock.Clocks;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.Optional;

/**
 * One game's part of the {@link UndoTimer}: its clocks, its turn token and the AIs at work on the turn. Only the game's
 * loop calls it. Times are those of {@link UndoTimer#now()}, taken when a request arrived.
 */
public interface TurnKeeper extends AutoCloseable {
    /** The clocks as they were set at one moment. It can be kept, and asked from any thread. */
    interface Reading {
        /** The time until the seat would lose, as of this call. Empty when the game is untimed. */
        Optional<Duration> timeLeft(Seat seat);

        Optional<Seat> running();

        /** The totals when the clocks were last started or stopped. */
        Clocks clocks();
    }

    /** Names the present turn. It only grows. */
    long token();

    Reading read();

    /** Starts the seat's clock, unless it is running. */
    void run(Seat seat);

    void pause(Duration at);

    /** The seat whose time had run out at that moment. */
    Optional<Seat> outOfTime(Duration at);

    /** Sees to it that the AI is stopped when the present turn is finished, revoked or taken back. */
    void attend(Thinking<?> thinking);

    /** Stops the AIs, without waiting for them, and issues a new token so that their answers count as late. */
    void revoke();

    /**
     * Ends the turn, and returns what was played with the time spent and the clocks written on it.
     *
     * @param handsOver whether the other seat is next, which earns the increment
     */
    Node finish(Seat seat, Node played, Duration at, boolean handsOver);

    /**
     * Takes back or redoes: pauses the clocks, revokes the turn, and sets the clocks to what they were at that depth of
     * the main line. Returns the record with its head there and no result.
     */
    GameRecord moveHead(GameRecord record, int depth);

    @Override
    void close();
}
