package gomoku.engine.time;

import gomoku.api.Subscription;
import gomoku.support.Threads;
import gomoku.support.guard.CallMonitor;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;

/** The time for which the process has been running, with one thread for the alarms of every game. */
@Component(service = Ticker.class)
public final class SystemTicker implements Ticker, AutoCloseable {
    private final long origin = CallMonitor.runningNanos();
    private final ScheduledThreadPoolExecutor alarms = Threads.scheduler("gomoku-timer");

    public SystemTicker() {
        // A thread remembers the classes on the stack that started it, and later a plug-in could be among them.
        alarms.prestartCoreThread();
    }

    @Override
    public Duration now() {
        return Duration.ofNanos(CallMonitor.runningNanos() - origin);
    }

    @Override
    public Duration stalled() {
        return CallMonitor.stalled();
    }

    @Override
    public Subscription after(Duration delay, Runnable task) {
        Alarm alarm = new Alarm(now().plus(delay), task);
        alarm.schedule();
        return alarm;
    }

    @Deactivate
    @Override
    public void close() {
        alarms.shutdownNow();
    }

    /** The scheduler counts stalls too, so after one an alarm comes early, and is set again. */
    private final class Alarm implements Subscription {
        private final Duration due;
        private final Runnable task;
        private @Nullable Future<?> scheduled;
        private boolean isClosed;

        Alarm(Duration due, Runnable task) {
            this.due = due;
            this.task = task;
        }

        synchronized void schedule() {
            if (!isClosed) {
                scheduled = alarms.schedule(
                        this::ring, TimeUnit.NANOSECONDS.convert(due.minus(now())), TimeUnit.NANOSECONDS);
            }
        }

        private void ring() {
            if (now().compareTo(due) < 0) {
                schedule();
            } else {
                task.run();
            }
        }

        @Override
        public synchronized void close() {
            isClosed = true;
            if (scheduled != null) {
                scheduled.cancel(false);
            }
        }
    }
}
