package gomoku.engine.time;

import gomoku.api.Subscription;
import java.time.Duration;

/** The engine's only source of time, so that a test can move it by hand. */
public interface Ticker {
    /** The time since some fixed moment. It never goes back, and leaves out stalls of the whole process. */
    Duration now();

    /** What {@link #now} has left out so far. */
    default Duration stalled() {
        return Duration.ZERO;
    }

    /** Runs a short task later, unless the subscription is closed first. */
    Subscription after(Duration delay, Runnable task);
}
