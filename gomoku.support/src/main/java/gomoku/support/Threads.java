package gomoku.support;

import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Named daemon threads, which never keep the program from ending. */
public final class Threads {
    private Threads() {}

    /** Not yet started. */
    public static Thread daemon(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }

    public static Thread start(String name, Runnable task) {
        Thread thread = daemon(name, task);
        thread.start();
        return thread;
    }

    public static ThreadFactory factory(String name) {
        return task -> daemon(name, task);
    }

    /** One thread, which runs its tasks in order. */
    public static ExecutorService serial(String name) {
        return Executors.newSingleThreadExecutor(factory(name));
    }

    /** One thread for delayed tasks. It lets go of a cancelled task at once, and drops those that come after shutdown. */
    public static ScheduledThreadPoolExecutor scheduler(String name) {
        ScheduledThreadPoolExecutor scheduler =
                new ScheduledThreadPoolExecutor(1, factory(name), new ThreadPoolExecutor.DiscardPolicy());
        scheduler.setRemoveOnCancelPolicy(true);
        return scheduler;
    }

    /** Waits for work to end, but not for ever: it may be a plug-in's. */
    public static void await(Collection<? extends CompletableFuture<?>> work, Duration timeout) {
        try {
            CompletableFuture.allOf(work.toArray(new CompletableFuture<?>[0]))
                    .get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {
            System.err.println("Gave up waiting for background work: " + e);
        }
    }
}
