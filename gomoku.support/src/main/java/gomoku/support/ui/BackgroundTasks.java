package gomoku.support.ui;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ui.Messages;
import gomoku.api.ui.UiThread;
import gomoku.support.Threads;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Does what may take a while, such as reading a file, away from the UI thread. */
public final class BackgroundTasks implements AutoCloseable {
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(30);

    private final UiThread ui;
    private final Messages messages;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.factory("gomoku-window-task"));
    private volatile boolean closing;

    public BackgroundTasks(UiThread ui, Messages messages) {
        this.ui = ui;
        this.messages = messages;
    }

    /** Hands the work's answer to the UI thread. A failure of any kind arrives as a refusal. */
    public <T> void ask(Supplier<Ruling<T>> work, Consumer<Ruling<T>> then) {
        threads.execute(() -> {
            Ruling<T> answer = attempt(work);
            ui.execute(() -> then.accept(answer));
        });
    }

    /** Like {@link #ask}, but a refusal is shown to the user, and only a value is handed on. */
    public <T> void run(Supplier<Ruling<T>> work, Consumer<T> then) {
        ask(work, answer -> {
            if (answer.isAccepted()) {
                then.accept(answer.value());
            } else {
                messages.warn(answer.refusal());
            }
        });
    }

    /** Whether the window has closed, so that work whose answer nobody will see can stop. */
    public boolean isClosing() {
        return closing;
    }

    private static <T> Ruling<T> attempt(Supplier<Ruling<T>> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError tooMuch) {
            return Ruling.refused(tr("There is not enough memory for that."));
        } catch (RuntimeException | LinkageError failure) {
            return Ruling.refused(tr("That did not work: {0}", failure));
        }
    }

    /** Waits for the work in hand, so that closing the window does not cut a save short. */
    @Override
    public void close() {
        closing = true;
        threads.shutdown();
        try {
            threads.awaitTermination(TIME_TO_FINISH.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
