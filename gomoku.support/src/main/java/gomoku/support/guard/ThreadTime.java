package gomoku.support.guard;

import java.lang.management.ManagementFactory;
import java.time.Duration;

/** Works out how much of the time that passes a thread has really had, which on a loaded machine is little. */
final class ThreadTime {
    /** A thread that waits in a native call looks like one that waits for a processor, and must run out in the end. */
    private static final int LEAST_SHARE = 6;

    private final Thread thread;
    private long processorNanos = -1;

    ThreadTime(Thread thread) {
        this.thread = thread;
    }

    void reset() {
        processorNanos = -1;
    }

    /** Its processor time in the round that has just ended, or the whole round if it sleeps or waits. */
    Duration usedOf(Duration round) {
        long before = processorNanos;
        processorNanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
        if (thread.getState() != Thread.State.RUNNABLE || processorNanos < 0) {
            return round;
        }
        return Duration.ofNanos(Math.max(round.toNanos() / LEAST_SHARE, before < 0 ? 0 : processorNanos - before));
    }
}
