package gomoku.testkit;

import gomoku.api.ui.UiThread;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;

/** Has the test's own thread stand in for the display's. Tasks run only while the test waits. */
public final class ManualUiThread implements UiThread {
    private final BlockingQueue<Runnable> due = new LinkedBlockingQueue<>();

    @Override
    public void execute(Runnable task) {
        due.add(task);
    }

    /** Timers of under a second fire at once, and others never. */
    @Override
    public void later(Duration delay, Runnable task) {
        if (delay.toSeconds() == 0) {
            due.add(task);
        }
    }

    /** Runs the tasks that are due until the condition holds. */
    public void await(String what, Callable<Boolean> condition) {
        Await.until(what, () -> {
            List<Runnable> batch = new ArrayList<>();
            due.drainTo(batch);
            batch.forEach(Runnable::run);
            return condition.call();
        });
    }
}
