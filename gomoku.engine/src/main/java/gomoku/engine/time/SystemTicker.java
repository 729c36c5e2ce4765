package gomoku.engine.time;

import gomoku.api.Subscription;
import gomoku.support.Threads;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** Real time, with one thread for the alarms of every game. */
@Component(service = Ticker.class)
public final class SystemTicker implements Ticker, AutoCloseable {
    private final long origin = System.nanoTime();
    private final ScheduledThreadPoolExecutor alarms = Threads.scheduler("gomoku-timer");

    public SystemTicker() {
        // A thread remembers the classes on the stack that started it, and later a plug-in could be among them.
        alarms.prestartCoreThread();
    }

    @Override
    public Duration now() {
        return Duration.ofNanos(System.nanoTime() - origin);
    }

    @Override
    public Subscription after(Duration delay, Runnable task) {
        Future<?> alarm = alarms.schedule(task, TimeUnit.NANOSECONDS.convert(delay), TimeUnit.NANOSECONDS);
        return () -> alarm.cancel(false);
    }

    @Deactivate
    @Override
    public void close() {
        alarms.shutdownNow();
    }
}
