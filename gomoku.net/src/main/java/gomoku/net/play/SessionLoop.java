package gomoku.net.play;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame.Remark;
import gomoku.api.net.NetworkOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.net.wire.StateMessage;
import gomoku.support.Listeners;
import gomoku.support.Threads;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One end's single thread, and what it shows to the front end: the snapshot, the chat and how the connection stands. */
public final class SessionLoop implements Executor {
    public static final int REMARKS_KEPT = 100;

    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.factory("gomoku-net"));
    private final SnapshotFactory snapshots;
    private final List<Consumer<Snapshot>> snapshotListeners = new CopyOnWriteArrayList<>();
    private final Listeners<Consumer<Remark>> chatListeners = new Listeners<>();
    private final Deque<Remark> remarks = new ArrayDeque<>();
    private volatile @Nullable RemoteSnapshot shown;
    private volatile boolean mayClaim;
    private volatile Optional<Text> farewell = Optional.empty();

    public SessionLoop(BoardService boards, NetworkOptions options) {
        snapshots = new SnapshotFactory(boards, options);
        thread.setRemoveOnCancelPolicy(true);
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Runs the task on the loop's thread; never, once the loop is closed. */
    @Override
    public void execute(Runnable task) {
        offer(task);
    }

    public Subscription after(Duration delay, Runnable task) {
        try {
            Future<?> timer = thread.schedule(() -> guarded(task), delay.toMillis(), TimeUnit.MILLISECONDS);
            return () -> timer.cancel(false);
        } catch (RejectedExecutionException closed) {
            return () -> {};
        }
    }

    /** Shows a state, or returns why the rules here cannot follow it. */
    public Optional<String> show(StateMessage message, Optional<Seat> ownSeat, Optional<GameRecord> fullRecord) {
        Ruling<RemoteSnapshot> next = snapshots.create(message, ownSeat, fullRecord);
        if (next.isRefused()) {
            return Optional.of(next.refusal());
        }
        shown = next.value();
        snapshotListeners.forEach(viewer -> guarded(() -> viewer.accept(next.value())));
        return Optional.empty();
    }

    public void hear(Remark remark) {
        synchronized (remarks) {
            remarks.add(remark);
            if (remarks.size() > REMARKS_KEPT) {
                remarks.remove();
            }
            chatListeners.tell(listener -> listener.accept(remark));
        }
    }

    /** Takes effect for the front end with the next state. */
    public void setMayClaim(boolean allowed) {
        mayClaim = allowed;
    }

    /** Takes effect for the front end with the next state. */
    public void setFarewell(Text reason) {
        farewell = Optional.of(reason);
    }

    public boolean mayClaim() {
        return mayClaim;
    }

    public Optional<Text> farewell() {
        return farewell;
    }

    public Snapshot snapshot() {
        return Objects.requireNonNull(shown);
    }

    public Optional<Seat> ownSeat() {
        return Objects.requireNonNull(shown).ownSeat();
    }

    public void close() {
        thread.shutdown();
    }

    boolean offer(Runnable task) {
        try {
            thread.execute(() -> guarded(task));
            return true;
        } catch (RejectedExecutionException closed) {
            return false;
        }
    }

    Subscription subscribe(Consumer<Snapshot> listener) {
        AtomicBoolean isOpen = new AtomicBoolean(true);
        Consumer<Snapshot> viewer = snapshot -> {
            if (isOpen.get()) {
                listener.accept(snapshot);
            }
        };
        Runnable welcome = () -> {
            snapshotListeners.add(viewer);
            viewer.accept(snapshot());
        };
        if (!offer(welcome)) {
            welcome.run();
        }
        return () -> {
            isOpen.set(false);
            execute(() -> snapshotListeners.remove(viewer));
        };
    }

    Subscription listen(Consumer<Remark> listener) {
        synchronized (remarks) {
            remarks.forEach(listener);
            return chatListeners.add(listener);
        }
    }

    /** A scheduled executor would swallow the failure. */
    private static void guarded(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException failure) {
            failure.printStackTrace(System.err);
        }
    }
}
