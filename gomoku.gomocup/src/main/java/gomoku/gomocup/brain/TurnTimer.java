package gomoku.gomocup.brain;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.OptionalLong;

/** Estimates how long the manager's clock has been running on the current question. */
final class TurnTimer {
    private OptionalLong firstReply = OptionalLong.empty();
    private OptionalLong lastAnswer = OptionalLong.empty();

    /** Empty for the start of the process, which is slow to look up. */
    private OptionalLong started = OptionalLong.empty();

    /** Notes that the manager has heard from this process, and so knows that it has started. */
    void replied() {
        if (firstReply.isEmpty()) {
            firstReply = OptionalLong.of(System.nanoTime());
        }
    }

    /** Starts on a command that was read at that {@link System#nanoTime}. */
    void start(long arrival) {
        if (lastAnswer.isPresent()) {
            started = arrival - lastAnswer.getAsLong() > 0 ? OptionalLong.of(arrival) : lastAnswer;
        } else if (firstReply.isPresent() && arrival - firstReply.getAsLong() > 0) {
            started = OptionalLong.of(arrival);
        } else {
            // The manager did not wait for our OK, so the question may have lain in the pipe while Java started.
            started = OptionalLong.empty();
        }
    }

    Duration elapsed() {
        return started.isPresent()
                ? Duration.ofNanos(System.nanoTime() - started.getAsLong())
                : Duration.ofMillis(ManagementFactory.getRuntimeMXBean().getUptime());
    }

    /** Stops at the answer, and returns the time that it took. */
    Duration stop() {
        lastAnswer = OptionalLong.of(System.nanoTime());
        return elapsed();
    }
}
