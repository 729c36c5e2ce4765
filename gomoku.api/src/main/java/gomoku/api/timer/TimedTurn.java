package gomoku.api.timer;

import gomoku.api.clock.Clocks;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;

/** A seat's turn in one game, as it is put to an {@link UndoTimer}. It is immutable. */
public final class TimedTurn {
    private final long gameId;
    private final GameSettings settings;
    private final GameRecord record;
    private final Seat seat;
    private final Clocks clocks;

    private TimedTurn(long gameId, GameSettings settings, GameRecord record, Seat seat, Clocks clocks) {
        this.gameId = gameId;
        this.settings = settings;
        this.record = record;
        this.seat = seat;
        this.clocks = clocks;
    }

    /** A turn made of these parts, as for a test of a service. */
    public static TimedTurn of(long gameId, GameSettings settings, GameRecord record, Seat seat, Clocks clocks) {
        return new TimedTurn(gameId, settings, record, seat, clocks);
    }

    /** The same number as in the game's {@link TurnEvent#gameId() events}. */
    public long gameId() {
        return gameId;
    }

    /** The time control, the players and the other conditions. */
    public GameSettings settings() {
        return settings;
    }

    /** The game before this turn is played. */
    public GameRecord record() {
        return record;
    }

    /** Whose turn is meant. */
    public Seat seat() {
        return seat;
    }

    /** Both seats' totals as the turn began. They are zero if the time control has no total. */
    public Clocks clocks() {
        return clocks;
    }
}
