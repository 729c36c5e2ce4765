package gomoku.support.guard;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One call into a plug-in that has not returned yet. Its thread makes and ends it, and the monitor does the timing. */
final class Call {
    private final @Nullable Call outer;
    private final @Nullable Guard guard;
    private final @Nullable Duration limit;
    private final long heapBefore;
    private final AtomicBoolean isDecided = new AtomicBoolean();
    private volatile int sightings;
    private Duration charged = Duration.ZERO;

    Call(@Nullable Call outer, @Nullable Guard guard, @Nullable Duration limit) {
        this.outer = outer;
        this.guard = guard;
        this.limit = limit;
        // An untimed call is one of a long series, such as an AI's moves, which may each have kept a little.
        heapBefore = limit == null ? 0 : Heap.lastSample();
    }

    @Nullable
    Call outer() {
        return outer;
    }

    boolean isIntoPlugin() {
        return guard != null;
    }

    long heapBefore() {
        return heapBefore;
    }

    /** Whether its end, or else its overrun, is the first to be claimed. */
    boolean decide() {
        return isDecided.compareAndSet(false, true);
    }

    /** Whether it is timed, and has lasted for a whole round of the monitor without a verdict. */
    boolean isLingering() {
        return limit != null && sightings > 1 && !isDecided.get();
    }

    /** Notes a round of the monitor, and returns the innermost call that has lasted through it, which pays for it. */
    @Nullable
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the monitor writes.
    Call sight() {
        Call lasting = outer == null ? null : outer.sight();
        return ++sightings > 1 ? this : lasting;
    }

    /** Adds to its time. Returns its guard if that is up, or if the plug-in has hung on another thread already. */
    @Nullable
    Guard charge(Duration time) {
        charged = charged.plus(time);
        return guard != null && (charged.compareTo(limit()) >= 0 || guard.isSetAside()) ? guard : null;
    }

    Duration limit() {
        return limit == null ? Duration.ZERO : limit;
    }
}
