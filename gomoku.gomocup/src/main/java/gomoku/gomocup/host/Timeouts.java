package gomoku.gomocup.host;

import java.time.Duration;

/**
 * How long an engine is waited for.
 *
 * @param start for the OK that follows its launch, unless the time for the move is longer
 * @param lateness for a move, beyond the time that it was given; some engines count processor time, and run late on a busy machine
 * @param stop for a move after it was told to stop early
 * @param acknowledgement for an answer that takes no thought, before we do without it
 */
record Timeouts(Duration start, Duration lateness, Duration stop, Duration acknowledgement) {
    static final Timeouts USUAL =
            new Timeouts(Duration.ofSeconds(10), Duration.ofSeconds(5), Duration.ofMillis(300), Duration.ofSeconds(1));
}
