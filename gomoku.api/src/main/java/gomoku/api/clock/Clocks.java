package gomoku.api.clock;

import gomoku.api.rules.Seat;
import java.time.Duration;

/** What each seat has left of its total for the game. */
public record Clocks(Duration first, Duration second) {
    /** What that seat has left. */
    public Duration of(Seat seat) {
        return seat == Seat.FIRST ? first : second;
    }

    /** These clocks with one seat's set anew. */
    public Clocks with(Seat seat, Duration left) {
        return seat == Seat.FIRST ? new Clocks(left, second) : new Clocks(first, left);
    }
}
