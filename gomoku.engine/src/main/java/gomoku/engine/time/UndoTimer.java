package gomoku.engine.time;

import gomoku.api.clock.Clocks;
import gomoku.api.clock.TimeControl;
import java.time.Duration;

/** The service that all games share to time turns, to take them back, and to stop an AI whose turn is gone. */
public interface UndoTimer {
    /** The time since some fixed moment. It never goes back. */
    Duration now();

    /**
     * Starts to keep the turns of one game, with its clocks standing still.
     *
     * @param alarm called, on the service's thread, when a running clock may have reached zero; it must not block
     */
    TurnKeeper keep(TimeControl control, Clocks clocks, Runnable alarm);
}
