package gomoku.engine.ai;

import gomoku.support.Threads;
import gomoku.support.guard.Guard;
import java.util.ArrayList;
import java.util.List;

/** Tells a player to stop. Its tasks are a plug-in's code, so they never run on the thread that raises the flag. */
final class StopFlag {
    private final List<Runnable> tasks = new ArrayList<>();
    private volatile boolean isRaised;
    private volatile boolean isRetired;

    boolean isRaised() {
        return isRaised;
    }

    boolean isRetired() {
        return isRetired;
    }

    synchronized void whenRaised(Runnable task) {
        if (!isRetired) {
            tasks.add(task);
            if (isRaised) {
                raise();
            }
        }
    }

    synchronized void raise() {
        isRaised = true;
        List<Runnable> due = List.copyOf(tasks);
        tasks.clear();
        if (!due.isEmpty()) {
            Threads.start("gomoku-ai-stop", () -> due.forEach(Guard::run));
        }
    }

    /** Raises the flag for any helper thread that the player left running, but runs no more tasks. */
    synchronized void retire() {
        tasks.clear();
        isRetired = true;
        isRaised = true;
    }
}
