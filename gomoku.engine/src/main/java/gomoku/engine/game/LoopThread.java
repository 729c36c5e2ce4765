package gomoku.engine.game;

import gomoku.support.Threads;
import gomoku.support.guard.CallStack;
import gomoku.support.guard.Guard;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** Runs tasks in order. When a plug-in hangs in one, a new thread takes over, and begins by running that task again. */
final class LoopThread {
    /** An empty one marks the end. */
    private final BlockingQueue<Optional<Runnable>> queue = new LinkedBlockingQueue<>();

    private volatile @Nullable Runnable current;
    private boolean isShutDown;

    LoopThread() {
        start();
    }

    /** Returns false, and drops the task, once the thread has been shut down. */
    synchronized boolean execute(Runnable task) {
        return !isShutDown && queue.add(Optional.of(task));
    }

    /** The tasks that are waiting still run. */
    synchronized void shutDown() {
        isShutDown = true;
        queue.add(Optional.empty());
    }

    synchronized boolean isShutDown() {
        return isShutDown;
    }

    private void start() {
        Threads.start("gomoku-game", () -> CallStack.runExpendable(this::runAll, reason -> start()));
    }

    private void runAll() {
        while (current != null || take()) {
            runCurrent();
        }
    }

    /** A frame of its own, so that a waiting thread holds no old task. */
    private void runCurrent() {
        Guard.run(Objects.requireNonNull(current));
        current = null;
    }

    private boolean take() {
        while (true) {
            try {
                current = queue.take().orElse(null);
                return current != null;
            } catch (InterruptedException leftByAPlugin) {
                // Only shutting down ends this thread.
            }
        }
    }
}
