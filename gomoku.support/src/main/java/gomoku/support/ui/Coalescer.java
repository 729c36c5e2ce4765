package gomoku.support.ui;

import gomoku.api.ui.UiThread;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/** Turns any number of requests, from any thread, into at most one run of a task per frame on the UI thread. */
public final class Coalescer {
    private static final Duration FRAME = Duration.ofMillis(25);

    private final UiThread ui;
    private final Runnable task;
    private final AtomicBoolean wanted = new AtomicBoolean();
    private final AtomicBoolean scheduled = new AtomicBoolean();

    public Coalescer(UiThread ui, Runnable task) {
        this.ui = ui;
        this.task = task;
    }

    public void request() {
        wanted.set(true);
        if (scheduled.compareAndSet(false, true)) {
            ui.execute(this::run);
        }
    }

    private void run() {
        wanted.set(false);
        try {
            task.run();
        } finally {
            ui.later(FRAME, this::rearm);
        }
    }

    private void rearm() {
        scheduled.set(false);
        if (wanted.get()) {
            request();
        }
    }
}
