package gomoku.support.guard;

import gomoku.api.text.Text;
import gomoku.support.Abandoned;
import gomoku.support.Threads;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls into plug-ins that one thread is in the middle of, and what becomes of its work if one of them hangs. */
public final class CallStack {
    private static final ThreadLocal<CallStack> CURRENT = ThreadLocal.withInitial(CallStack::new);

    /** The user is told before the work goes on, unless a listener needs a lock that the work holds. */
    private static final Duration TIME_TO_TELL = Duration.ofSeconds(1);

    private static final Duration TIME_TO_HEED_INTERRUPT = Duration.ofSeconds(1);

    private final Thread thread = Thread.currentThread();
    private final ThreadTime time = new ThreadTime(thread);
    private volatile @Nullable Call top;
    private volatile @Nullable Consumer<Text> rescue;
    private volatile boolean isAbandoned;
    private volatile Predicate<StackTraceElement> excuse = frame -> false;
    private boolean isTryingBatch;

    private CallStack() {
        CallMonitor.watch(this);
    }

    public static CallStack current() {
        return CURRENT.get();
    }

    /**
     * Runs a task that may be given up at any call into a plug-in. If it is, it does nothing more, even should the call
     * return after all, and {@code rescue} is run on another thread with the reason.
     */
    public static void runExpendable(Runnable task, Consumer<Text> rescue) {
        CallStack stack = current();
        stack.rescue = rescue;
        try {
            task.run();
        } catch (Abandoned rescued) {
            // The rescue has taken its place.
        } finally {
            stack.rescue = null;
            stack.isAbandoned = false;
        }
    }

    /** Runs work of the program's own that a plug-in has asked for, and for whose time it must not pay. */
    public static void runUncharged(Runnable work) {
        CallStack stack = current();
        Call call = stack.enter(null, null);
        try {
            work.run();
        } finally {
            stack.leave(call);
        }
    }

    /** Whether the thread is kept waiting by a plug-in that has time left, and so is not to blame for being late. */
    public boolean isHeldUp() {
        return isAbandoned || lingering().findAny().isPresent();
    }

    /** A call on this thread is not charged while it is in such a method, as when it shows a dialog. */
    public void excuse(Predicate<StackTraceElement> method) {
        excuse = method;
    }

    Stream<Call> lingering() {
        return calls().filter(Call::isLingering);
    }

    private Stream<Call> calls() {
        return Stream.iterate(top, call -> call != null, Call::outer);
    }

    boolean isAlive() {
        return thread.isAlive();
    }

    boolean isExpendable() {
        return rescue != null;
    }

    /** A call without a guard or a limit only keeps those around it from being charged. */
    Call enter(@Nullable Guard guard, @Nullable Duration limit) {
        if (isAbandoned) {
            throw new Abandoned();
        }
        Call call = new Call(top, guard, limit);
        top = call;
        return call;
    }

    void leave(Call call) {
        top = call.outer();
        if (!call.decide()) {
            // Waits for the monitor to finish, so that its interrupt reaches no later work.
            synchronized (this) {
                Thread.interrupted();
            }
        }
        if (isAbandoned) {
            throw new Abandoned();
        }
    }

    /** Runs the job in place. Empty if it came to a call that this thread cannot risk. */
    <T> Optional<T> tryBatch(Supplier<T> job) {
        if (isExpendable() || isTryingBatch) {
            return Optional.of(job.get());
        }
        isTryingBatch = true;
        try {
            return Optional.of(job.get());
        } catch (Abandoned needsHandoff) {
            return Optional.empty();
        } finally {
            isTryingBatch = false;
        }
    }

    void restartBatch() {
        if (isTryingBatch) {
            throw new Abandoned();
        }
    }

    /** One round of the monitor, on its thread. Returns whether a call has overrun. */
    boolean inspect(Duration round) {
        Call innermost = top;
        Call lasting = innermost == null || isAbandoned ? null : innermost.sight();
        if (lasting == null || !lasting.isLingering() || isExcused()) {
            time.reset();
            return false;
        }
        Guard culprit = lasting.charge(time.usedOf(round));
        return culprit != null && giveUp(lasting, culprit);
    }

    private boolean isExcused() {
        return Stream.of(thread.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().equals(Guard.class.getName()))
                .anyMatch(excuse);
    }

    private synchronized boolean giveUp(Call call, Guard culprit) {
        if (!call.decide()) {
            return false;
        }
        Consumer<Text> successor = rescue;
        isAbandoned = successor != null;
        Runnable tell = culprit.overran(call.limit());
        Throwable place = new Throwable("A call into a plug-in was given up on the thread " + thread.getName());
        place.setStackTrace(thread.getStackTrace());
        thread.interrupt();
        Threads.start("gomoku-rescue", () -> {
            place.printStackTrace(System.err);
            CompletableFuture<?> told = CompletableFuture.runAsync(tell, task -> Threads.start("gomoku-rescue", task));
            Threads.await(List.of(told), TIME_TO_TELL);
            if (successor != null) {
                successor.accept(culprit.whySetAside().orElseThrow());
            } else {
                LockSupport.parkNanos(TIME_TO_HEED_INTERRUPT.toNanos());
                stopIfStillIn(call);
            }
        });
        return true;
    }

    /**
     * The last resort for a thread that nothing can replace, such as the window's. It may leave the plug-in's state
     * half changed, but the plug-in is not called again. Java 20 and later refuse, which goes to the log.
     */
    @SuppressWarnings({"deprecation", "removal"})
    private synchronized void stopIfStillIn(Call call) {
        if (calls().takeWhile(Call::isIntoPlugin).anyMatch(call::equals)) {
            thread.stop();
        }
    }
}
