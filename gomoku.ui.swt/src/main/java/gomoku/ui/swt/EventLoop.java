package gomoku.ui.swt;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.UiThread;
import gomoku.ui.swt.kit.SwtInternals;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The life of the window on the main thread. */
final class EventLoop implements UiThread {
    private final Display display;
    private boolean over;

    private EventLoop(Display display) {
        this.display = display;
    }

    /** Opens the display, or says why it cannot be opened. */
    static Optional<String> obstacle() {
        try {
            Display.setAppName("Gomoku");
            SwtInternals.preferSimplifiedChinese();
            Display.getDefault();
            return Optional.empty();
        } catch (SWTError | SWTException failure) {
            return Optional.of(tr("The display cannot be opened: {0}", String.valueOf(failure.getMessage())));
        }
    }

    /** Returns when the user has closed the window. */
    static void run(Services services, StartOptions options) {
        Display display = Display.getDefault();
        EventLoop loop = new EventLoop(display);
        try (Application application = new Application(display, loop, services)) {
            loop.runWhileOpen(application.start(options));
        } finally {
            loop.over = true;
            display.dispose();
        }
    }

    private void runWhileOpen(Shell shell) {
        while (!shell.isDisposed()) {
            // At a logout the system disposes of the display in the middle of an event.
            if (!display.readAndDispatch() && !display.isDisposed()) {
                display.sleep();
            }
        }
    }

    @Override
    public void execute(Runnable task) {
        try {
            display.asyncExec(unlessOver(task));
        } catch (SWTException failure) {
            if (failure.code != SWT.ERROR_DEVICE_DISPOSED) {
                throw failure;
            }
        }
    }

    @Override
    public void later(Duration delay, Runnable task) {
        display.timerExec((int) delay.toMillis(), unlessOver(task));
    }

    private Runnable unlessOver(Runnable task) {
        return () -> {
            if (!over) {
                task.run();
            }
        };
    }
}
