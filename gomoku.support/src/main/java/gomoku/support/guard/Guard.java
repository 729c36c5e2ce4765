package gomoku.support.guard;

import gomoku.api.Ruling;
import gomoku.api.clock.Durations;
import gomoku.api.text.Text;
import gomoku.support.Abandoned;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes the calls into one plug-in, and sets it aside when one of them overruns or uses up the memory. A failure comes
 * back as text, because an exception that is kept pins its bundle's classes.
 *
 * <p>Java cannot stop a thread, so a call that may hang needs one that can be given up. Handing each call to another
 * thread would cost a hundred times what a rule set does. So the threads that make most of the calls are
 * {@linkplain CallStack#runExpendable expendable} themselves and call in place, and only the others hand off.
 */
public final class Guard {
    /** The system property that gives a call its time, in milliseconds. */
    public static final String TIMEOUT_PROPERTY = "gomoku.plugins.patience";

    private static final long USUAL_TIMEOUT_MILLIS = 5000;
    private static final int LONGEST_MESSAGE = 600;
    private static final Text ANY = Text.of("A plug-in");

    private final Text who;
    private final Duration timeout;
    private final boolean isShipped;
    private final Consumer<Text> onSetAside;
    private final AtomicReference<@Nullable Text> whySetAside = new AtomicReference<>();
    private volatile @Nullable Text lastFailure;
    private volatile WeakReference<Throwable> lastThrown = new WeakReference<>(null);

    /**
     * @param who begins a sentence about a failure, as "The rule set Renju" does
     * @param onSetAside hears the reason once, on any thread
     */
    public Guard(Text who, Object plugin, Consumer<Text> onSetAside) {
        this(who, usualTimeout(), isShipped(plugin), onSetAside);
        if (!Origin.isOwn(plugin)) {
            Heap.wantReserve();
        }
    }

    /** For one job with a time of its own, whose caller tells the user. */
    public Guard(Text who, Duration timeout) {
        this(who, timeout, false, reason -> {});
    }

    private Guard(Text who, Duration timeout, boolean isShipped, Consumer<Text> onSetAside) {
        this.who = who;
        this.timeout = timeout;
        this.isShipped = isShipped;
        this.onSetAside = onSetAside;
    }

    /** The result, or a sentence that names the plug-in and the cause. The work may be begun more than once. */
    public <T> Ruling<T> call(Callable<? extends @Nullable T> work) {
        CallStack stack = CallStack.current();
        if (isShipped || stack.isExpendable() || isSetAside()) {
            return watched(stack, timeout, work);
        }
        stack.restartBatch();
        // If it was another plug-in that hung, called by this one, the second try does without that one.
        return Handoff.run(() -> callInPlace(Duration.ZERO, work), reason -> call(work));
    }

    /** For questions whose failure is not worth stopping for. The log has the cause. */
    public <T> T orElse(T fallback, Callable<? extends @Nullable T> work) {
        Ruling<T> answer = call(work);
        return answer.isAccepted() ? answer.value() : fallback;
    }

    /** For work that must be begun only once, or a caller that must not be given up halfway. */
    public <T> Ruling<T> callApart(Duration extraTime, Callable<? extends @Nullable T> work) {
        Supplier<Ruling<T>> call = () -> watched(CallStack.current(), timeout.plus(extraTime), work);
        return isShipped ? call.get() : Handoff.run(call, Ruling::refused);
    }

    /** For code that belongs on this thread. If that is not expendable, a call that overruns is ended by force. */
    public <T> Ruling<T> callInPlace(Duration extraTime, Callable<? extends @Nullable T> work) {
        return watched(CallStack.current(), timeout.plus(extraTime), work);
    }

    /** In place, for work that has no time limit or one of its own, such as an AI's search. */
    public <T> Ruling<T> callUntimed(Callable<? extends @Nullable T> work) {
        return watched(CallStack.current(), null, work);
    }

    /** In place, for one plug-in's call to another. What is thrown passes through, since the caller may be at fault. */
    public <T> T relay(Supplier<T> work) {
        Text reason = whySetAside.get();
        if (reason != null) {
            throw new IllegalStateException(reason.toString());
        }
        CallStack stack = CallStack.current();
        Call call = stack.enter(this, timeout);
        try {
            return work.get();
        } catch (OutOfMemoryError failure) {
            checkMemory(call);
            throw failure;
        } finally {
            stack.leave(call);
        }
    }

    /**
     * Runs many calls for the price of one hand-off, or of none if no call needs it. The job may be given up at any of
     * those calls and begun again, so it must change nothing but what it returns.
     */
    public static <T> T batch(Supplier<T> job) {
        return CallStack.current().tryBatch(job).orElseGet(() -> Handoff.run(job, reason -> batch(job)));
    }

    /** Only puts a failure into words. */
    public static <T> Ruling<T> attempt(Text who, Callable<? extends @Nullable T> work) {
        try {
            return answered(who, work.call());
        } catch (Abandoned unwinding) {
            throw unwinding;
        } catch (Throwable failure) {
            return Ruling.refused(failed(who, failure));
        }
    }

    /** Only logs a failure. */
    public static void run(Runnable work) {
        attempt(ANY, () -> {
            work.run();
            return true;
        });
    }

    public Optional<Text> whySetAside() {
        return Optional.ofNullable(whySetAside.get());
    }

    public boolean isSetAside() {
        return whySetAside.get() != null;
    }

    /** Refuses every later call with this reason. */
    public void setAside(Text reason) {
        if (whySetAside.compareAndSet(null, reason)) {
            onSetAside.accept(reason);
        }
    }

    /** Sets the plug-in aside if this refusal was its failure, and not its judgement. */
    public void setAsideIfItFailedWith(Text refusal) {
        if (refusal.equals(lastFailure)) {
            setAside(Text.of("{0} It is set aside until it is reloaded.", refusal));
        }
    }

    /** Sets the plug-in aside if this is what it has thrown at a fair question of another, which did not survive it. */
    @SuppressWarnings("ReferenceEquality") // A plug-in's equals is not to be trusted, or even called.
    public void setAsideIfItThrew(Throwable failure) {
        Throwable own = lastThrown.get();
        if (own != null && (own == failure || own == failure.getCause())) {
            setAside(Text.of("{0} It is set aside until it is reloaded.", failed(who, own)));
        }
    }

    void noteThrown(Throwable failure) {
        lastThrown = new WeakReference<>(failure);
    }

    /** Sets the plug-in aside, and returns the task that says so, which the monitor's own thread must not run. */
    Runnable overran(Duration limit) {
        Text reason = Text.of(
                "{0} did not answer within {1}, and is set aside until it is reloaded.", who, Durations.format(limit));
        return whySetAside.compareAndSet(null, reason) ? () -> onSetAside.accept(reason) : () -> {};
    }

    private <T> Ruling<T> watched(CallStack stack, @Nullable Duration limit, Callable<? extends @Nullable T> work) {
        Ruling<T> answer = isSetAside() ? null : runCall(stack, stack.enter(this, limit), work);
        Text reason = whySetAside.get();
        return reason == null ? Objects.requireNonNull(answer) : Ruling.refused(reason);
    }

    private <T> Ruling<T> runCall(CallStack stack, Call call, Callable<? extends @Nullable T> work) {
        Ruling<T> answer;
        try {
            answer = answered(who, work.call());
        } catch (Abandoned unwinding) {
            throw unwinding;
        } catch (Throwable failure) {
            // A heap that others have filled is the caller's problem: a refusal would pass for the plug-in's verdict.
            if (failure instanceof OutOfMemoryError noMemory && !checkMemory(call) && Heap.isFull()) {
                throw noMemory;
            }
            answer = Ruling.refused(failed(who, failure));
        } finally {
            stack.leave(call);
        }
        if (answer.isRefused()) {
            lastFailure = answer.refusalText();
        }
        return answer;
    }

    /** Sets the plug-in aside, and says so, if the call has taken the memory that is now lacking. */
    private boolean checkMemory(Call call) {
        boolean isGuilty = Heap.wasFilledSince(call.heapBefore());
        Heap.releaseReserve();
        if (isGuilty) {
            setAside(Text.of("{0} used up the memory, and is set aside until it is reloaded.", who));
        }
        return isGuilty;
    }

    private static <T> Ruling<T> answered(Text who, @Nullable T result) {
        return result == null
                ? Ruling.refused(Text.of("{0} failed: it gave no answer.", who))
                : Ruling.accepted(result);
    }

    private static Text failed(Text who, Throwable failure) {
        failure.printStackTrace(System.err);
        return Text.of("{0} failed: {1}", who, Text.capture(() -> describe(failure)));
    }

    private static String describe(Throwable failure) {
        String kind = failure.getClass().getSimpleName();
        String message =
                Objects.requireNonNullElse(failure.getLocalizedMessage(), "").strip();
        // A checked exception's message was written for people. Any other makes little sense without its kind.
        boolean isBug = failure instanceof RuntimeException || failure instanceof Error;
        String text = message.isEmpty() ? kind : isBug ? message + " (" + kind + ")" : message;
        if (text.length() > LONGEST_MESSAGE) {
            return text.substring(0, LONGEST_MESSAGE) + "…";
        }
        return text.endsWith(".") || text.endsWith("。") ? text : text + ".";
    }

    public static Duration usualTimeout() {
        return Duration.ofMillis(Long.getLong(TIMEOUT_PROPERTY, USUAL_TIMEOUT_MILLIS));
    }

    /** The rule sets and AIs that come with the program are timed like any other, but are not worth a hand-off. */
    private static boolean isShipped(Object plugin) {
        return Origin.isOwn(plugin, "gomoku.rules.") || Origin.isOwn(plugin, "gomoku.ai.");
    }
}
