package gomoku.api.ui;

import java.time.Duration;
import java.util.concurrent.Executor;
import org.osgi.annotation.versioning.ProviderType;

/** The way onto the thread that owns the widgets. Nothing here waits, and a task is dropped once the window is gone. */
@ProviderType
public interface UiThread extends Executor {
    /** Runs the task after a delay. Call this on the UI thread. */
    void later(Duration delay, Runnable task);
}
