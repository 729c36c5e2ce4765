package gomoku.gomocup.brain;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** Estimates how long the manager's clock has been running on the current question. */
final class TurnTimer {
    private OptionalLong firstReply = OptionalLong.empty();
    private OptionalLong lastAnswer = OptionalLong.empty();
    private long started;

    /** Notes that the manager has heard from this process, and so knows that it has started. */
    void replied() {
        if (firstReply.isEmpty()) {
            firstReply = OptionalLong.of(System.nanoTime());
        }
    }

    /** Starts on a question that was read at that {@link System#nanoTime}. */
    void start(long arrival) {
        if (lastAnswer.isPresent()) {
            started = arrival - lastAnswer.getAsLong() > 0 ? arrival : lastAnswer.getAsLong();
        } else if (firstReply.isPresent() && arrival - firstReply.getAsLong() > 0) {
            started = arrival;
        } else {
            // The manager did not wait for our OK, so the question may have lain in the pipe while Java started.
            long uptime = ManagementFactory.getRuntimeMXBean().getUptime();
            started = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(uptime);
        }
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    /** Stops at the answer, and returns the time that it took. */
    Duration stop() {
        lastAnswer = OptionalLong.of(System.nanoTime());
        return elapsed();
    }
}
