package gomoku.support.guard;

import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.support.Abandoned;
import gomoku.support.Threads;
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

    /** Returns or throws what the job did, when the caller runs it. */
    private @Nullable Supplier<T> result;

    private Handoff() {}

    static <T> T run(Supplier<T> job, Function<Text, T> ifAbandoned) {
        Handoff<T> handoff = new Handoff<>();
        CallStack stack = CallStack.current();
        Call waiting = stack.enter(null, null);
        Supplier<T> result;
        try {
            POOL.execute(() -> CallStack.runExpendable(
                    () -> handoff.work(job), reason -> handoff.finish(() -> ifAbandoned.apply(reason))));
            result = handoff.await();
        } finally {
            stack.leave(waiting);
        }
        return result.get();
    }

    private void work(Supplier<T> job) {
        begin();
        if (Language.current().equals(language)) {
            finish(outcomeOf(job));
            return;
        }
        // The caller is within Text.capture, which is also the only way to lend this thread a language.
        Text.capture(() -> {
            if (Language.current().equals(language)) {
                finish(outcomeOf(job));
            }
            return "";
        });
    }

    private Supplier<T> outcomeOf(Supplier<T> job) {
        try {
            T value = job.get();
            return () -> value;
        } catch (Abandoned unwinding) {
            throw unwinding;
        } catch (RuntimeException | Error failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private synchronized void begin() {
        worker = Thread.currentThread();
        if (isInterrupted) {
            worker.interrupt();
        }
    }

    private synchronized void finish(Supplier<T> outcome) {
        worker = null;
        result = outcome;
        notifyAll();
    }

    private synchronized Supplier<T> await() {
        while (result == null) {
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
        return result;
    }
}
