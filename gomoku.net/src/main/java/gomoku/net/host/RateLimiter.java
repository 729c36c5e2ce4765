package gomoku.net.host;

import java.time.Duration;

/** Allows a burst, and after that one event in each interval. */
final class RateLimiter {
    private final long interval;
    private final long credit;
    private long nextFree = System.nanoTime();

    RateLimiter(int burst, Duration interval) {
        this.interval = interval.toNanos();
        credit = this.interval * (burst - 1);
        nextFree -= credit;
    }

    /** How long the next event would have to wait. */
    Duration delay() {
        return Duration.ofNanos(Math.max(0, nextFree - System.nanoTime()));
    }

    /** Counts an event, and returns how long it must wait. */
    Duration take() {
        Duration delay = delay();
        long earliest = System.nanoTime() - credit;
        nextFree = (nextFree - earliest < 0 ? earliest : nextFree) + interval;
        return delay;
    }

    /** Takes the last event back. */
    void refund() {
        nextFree -= interval;
    }
}
