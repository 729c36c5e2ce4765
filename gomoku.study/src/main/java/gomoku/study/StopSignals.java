package gomoku.study;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Tells a search when to stop. */
public final class StopSignals {
    private StopSignals() {}

    /** Once that long has passed from now, or sooner if the other signal says so. */
    public static BooleanSupplier after(Duration limit, BooleanSupplier sooner) {
        long start = System.nanoTime();
        long nanos = limit.toNanos();
        return () -> System.nanoTime() - start > nanos || sooner.getAsBoolean();
    }
}
