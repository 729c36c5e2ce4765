package gomoku.support.guard;

import gomoku.support.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * The thread that times all calls into plug-ins, by looking at them ten times a second. A call therefore never reads a
 * clock, and while the process is stalled, so is the monitor.
 */
public final class CallMonitor {
    private static final Duration ROUND = Duration.ofMillis(100);

    /** A gap between two rounds counts only up to this. The rest of it is a stall. */
    private static final long LONGEST_GAP = Duration.ofMillis(500).toNanos();

    private record Beat(long at, long stalled) {
        long stalledBy(long now) {
            return stalled + Math.max(0, now - at - LONGEST_GAP);
        }
    }

    private static final Set<CallStack> STACKS = ConcurrentHashMap.newKeySet();
    private static final AtomicLong OVERRUNS = new AtomicLong();
    private static volatile Beat lastBeat = new Beat(System.nanoTime(), 0);

    static {
        Threads.start("gomoku-monitor", CallMonitor::run);
    }

    private CallMonitor() {}

    /** Like {@link System#nanoTime}, but it stands still while the process does, as after Ctrl+Z. */
    public static long runningNanos() {
        Beat beat = lastBeat;
        long now = System.nanoTime();
        return now - beat.stalledBy(now);
    }

    /** For how long the process has stood still so far. */
    public static Duration stalled() {
        return Duration.ofNanos(lastBeat.stalledBy(System.nanoTime()));
    }

    /** How many calls have been given up so far. */
    public static long overruns() {
        return OVERRUNS.get();
    }

    /** Waits until each call that may be hanging now has returned or has been given up. */
    public static void awaitVerdicts() throws InterruptedException {
        // A call is noticed within two rounds, and its verdict is complete a round after it stops lingering.
        Thread.sleep(3 * ROUND.toMillis());
        List<Call> suspects = STACKS.stream().flatMap(CallStack::lingering).toList();
        do {
            Thread.sleep(ROUND.toMillis());
        } while (suspects.stream().anyMatch(Call::isLingering));
        Thread.sleep(ROUND.toMillis());
    }

    static void watch(CallStack stack) {
        STACKS.add(stack);
    }

    private static void run() {
        while (true) {
            LockSupport.parkNanos(ROUND.toNanos());
            try {
                round();
            } catch (OutOfMemoryError someoneElses) {
                // The next round tries again.
            }
        }
    }

    private static void round() {
        long now = System.nanoTime();
        lastBeat = new Beat(now, lastBeat.stalledBy(now));
        Heap.sample();
        STACKS.removeIf(stack -> !stack.isAlive());
        for (CallStack stack : STACKS) {
            if (stack.inspect(ROUND)) {
                OVERRUNS.incrementAndGet();
            }
        }
    }
}
