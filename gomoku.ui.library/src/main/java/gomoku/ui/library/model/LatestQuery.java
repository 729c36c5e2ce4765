package gomoku.ui.library.model;

import gomoku.api.Ruling;
import gomoku.support.ui.BackgroundTasks;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks one question at a time in the background. Of those that come meanwhile only the last is asked, and heard. */
final class LatestQuery {
    private final BackgroundTasks tasks;
    private @Nullable Runnable waiting;
    private boolean running;
    private int latest;

    LatestQuery(BackgroundTasks tasks) {
        this.tasks = tasks;
    }

    <T> void ask(Supplier<Ruling<T>> question, Consumer<Ruling<T>> then) {
        int number = ++latest;
        waiting = () -> tasks.ask(question, answer -> {
            running = false;
            if (number == latest) {
                then.accept(answer);
            }
            startNext();
        });
        startNext();
    }

    /** No answer is wanted any more. */
    void forget() {
        latest++;
        waiting = null;
    }

    boolean isBusy() {
        return running || waiting != null;
    }

    private void startNext() {
        Runnable next = waiting;
        if (next != null && !running && !tasks.isClosing()) {
            waiting = null;
            running = true;
            next.run();
        }
    }
}
