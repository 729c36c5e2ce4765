package gomoku.ai.minimax.cli;

import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import java.time.Duration;

/** The time that a command may spend on each position. */
final class TimeLimits {
    private static final Duration LONGEST = Duration.ofDays(365);

    private TimeLimits() {}

    static Duration time(Invocation call, Duration usual) throws UsageException {
        Duration time = call.settings().thinkingTime().orElse(usual);
        return time.compareTo(LONGEST) < 0 ? time : LONGEST;
    }

    /** Milliseconds since a reading of {@link System#nanoTime}, to a tenth. */
    static double millisSince(long start) {
        return Math.round((System.nanoTime() - start) / 1e5) / 10.0;
    }
}
