package gomoku.support.guard;

import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.support.Abandoned;
import gomoku.support.Threads;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a job on an expendable thread as if on the caller's own: in its language, and with its interrupts. */
final class Handoff<T> {
    /** Idle threads end soon, and with them whatever a plug-in has left in a ThreadLocal. */
    private static final Executor POOL = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, 250, TimeUnit.MILLISECONDS, new SynchronousQueue<>(), Threads.factory("gomoku-call"));

    private final Language language = Language.current();
    private @Nullable Thread worker;
    private boolean isInterrupted;

    // Plain fields, because the caller must be woken even when nothing more can be allocated.
    private boolean isDone;
    private @Nullable T value;
    private @Nullable Throwable failure;
    private @Nullable Text whyAbandoned;

    private Handoff() {}

    static <T> T run(Supplier<T> job, Function<Text, T> ifAbandoned) {
        Handoff<T> handoff = new Handoff<>();
        CallStack stack = CallStack.current();
        Call waiting = stack.enter(null, null);
        try {
            POOL.execute(() ->
                    CallStack.runExpendable(() -> handoff.work(job), reason -> handoff.finish(null, null, reason)));
            handoff.await();
        } finally {
            stack.leave(waiting);
        }
        if (handoff.failure instanceof RuntimeException bug) {
            throw bug;
        }
        if (handoff.failure instanceof Error error) {
            throw error;
        }
        Text reason = handoff.whyAbandoned;
        return reason == null ? Objects.requireNonNull(handoff.value) : ifAbandoned.apply(reason);
    }

    private void work(Supplier<T> job) {
        begin();
        if (Language.current().equals(language)) {
            complete(job);
            return;
        }
        // The caller is within Text.capture, which is also the only way to lend this thread a language.
        Text.capture(() -> {
            if (Language.current().equals(language)) {
                complete(job);
            }
            return "";
        });
    }

    private void complete(Supplier<T> job) {
        try {
            finish(job.get(), null, null);
        } catch (Abandoned unwinding) {
            throw unwinding;
        } catch (RuntimeException | Error thrown) {
            finish(null, thrown, null);
        }
    }

    private synchronized void begin() {
        worker = Thread.currentThread();
        if (isInterrupted) {
            worker.interrupt();
        }
    }

    private synchronized void finish(@Nullable T answer, @Nullable Throwable thrown, @Nullable Text reason) {
        worker = null;
        value = answer;
        failure = thrown;
        whyAbandoned = reason;
        isDone = true;
        notifyAll();
    }

    private synchronized void await() {
        while (!isDone) {
            try {
                wait();
            } catch (InterruptedException e) {
                isInterrupted = true;
                if (worker != null) {
                    worker.interrupt();
                }
            }
        }
        if (isInterrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
