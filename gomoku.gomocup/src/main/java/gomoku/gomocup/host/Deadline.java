package gomoku.gomocup.host;

import gomoku.support.guard.CallMonitor;
import java.time.Duration;

/** A moment by the monotonic clock, which leaves out stalls of this process. */
record Deadline(long nanos) {
    static Deadline after(Duration wait) {
        return new Deadline(CallMonitor.runningNanos() + wait.toNanos());
    }

    boolean hasPassed() {
        return CallMonitor.runningNanos() - nanos >= 0;
    }

    Deadline orSooner(Deadline other) {
        return other.nanos - nanos < 0 ? other : this;
    }
}
