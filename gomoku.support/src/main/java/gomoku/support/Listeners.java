package gomoku.support;

import gomoku.api.Subscription;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * A list of listeners, for any thread. One that throws is logged, and does not keep the others from hearing.
 *
 * @param <L> the kind of listener, such as {@code Runnable} or {@code Consumer<Snapshot>}
 */
public final class Listeners<L> {
    /** Each in a holder of its own, so that closing one subscription leaves another of the same listener. */
    private final List<AtomicReference<L>> holders = new CopyOnWriteArrayList<>();

    public Subscription add(L listener) {
        AtomicReference<L> holder = new AtomicReference<>(listener);
        holders.add(holder);
        return () -> {
            holder.set(null);
            holders.remove(holder);
        };
    }

    /** Calls each in the order of their arrival, as in {@code tell(Runnable::run)}, unless it has left meanwhile. */
    public void tell(Consumer<? super L> call) {
        for (AtomicReference<L> holder : holders) {
            L listener = holder.get();
            try {
                if (listener != null) {
                    call.accept(listener);
                }
            } catch (Abandoned unwinding) {
                throw unwinding;
            } catch (Throwable failure) {
                failure.printStackTrace(System.err);
            }
        }
    }

    public boolean isEmpty() {
        return holders.isEmpty();
    }

    public void clear() {
        holders.clear();
    }
}
