package gomoku.testkit;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;

/** Waits for something that another thread or process does, for long enough to hold on a loaded machine. */
public final class Await {
    /** How long any wait lasts before the test fails. */
    public static final Duration PATIENCE = Duration.ofSeconds(90);

    private static final long SHORTEST_PAUSE_MILLIS = 5;
    private static final long LONGEST_PAUSE_MILLIS = 100;

    private Await() {}

    /** Returns once the condition holds. */
    public static void until(Callable<Boolean> condition) {
        until("the condition", condition);
    }

    /** Returns once the condition holds; {@code what} names it in the failure. */
    public static void until(String what, Callable<Boolean> condition) {
        until(what, condition, holds -> holds);
    }

    /** Returns the first value of the probe that is wanted. The failure shows the last value seen. */
    public static <T> T until(String what, Callable<T> probe, Predicate<? super T> wanted) {
        return poll(what, probe, wanted, LONGEST_PAUSE_MILLIS);
    }

    /** The same, but looking very often, for a cheap probe or a benchmark that times the wait. */
    public static <T> T promptly(String what, Callable<T> probe, Predicate<? super T> wanted) {
        return poll(what, probe, wanted, SHORTEST_PAUSE_MILLIS);
    }

    /** The pauses grow with the wait and the probe's cost, since it takes the processor from what is waited for. */
    private static <T> T poll(String what, Callable<T> probe, Predicate<? super T> wanted, long longestPause) {
        long start = System.nanoTime();
        try {
            long probed = start;
            T seen = probe.call();
            while (!wanted.test(seen)) {
                long cost = Duration.ofNanos(System.nanoTime() - probed).toMillis();
                long waited = Duration.ofNanos(System.nanoTime() - start).toMillis();
                if (waited > PATIENCE.toMillis()) {
                    throw new AssertionError("Gave up waiting for " + what + "; last saw: " + seen);
                }
                Thread.sleep(Math.min(longestPause, SHORTEST_PAUSE_MILLIS + waited / 8 + 2 * cost));
                probed = System.nanoTime();
                seen = probe.call();
            }
            return seen;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("Interrupted while waiting for " + what, e);
        } catch (Exception e) {
            throw new AssertionError("Failed while waiting for " + what, e);
        }
    }

    /** Returns the probe's value once it has one. */
    public static <T> T present(String what, Callable<Optional<T>> probe) {
        return until(what, probe, Optional::isPresent).orElseThrow();
    }
}
