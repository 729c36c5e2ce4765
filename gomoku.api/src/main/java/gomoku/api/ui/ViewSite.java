package gomoku.api.ui;

import gomoku.api.game.Snapshot;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/** The place of one open view. What is registered here ends when the view closes. Use it on the UI thread. */
@ProviderType
public interface ViewSite {
    /** The empty container to fill: an SWT {@code Composite}, with a fill layout that the view may replace. */
    <T> T parent(Class<T> type);

    /** The window that the view belongs to. */
    Workbench workbench();

    /** Sends the snapshot of the game on the board, now and after changes, on the UI thread. Some may be skipped. */
    void onSnapshot(Consumer<Snapshot> listener);

    /** Sends the scene on the board, in play and in study, now and whenever there is another, on the UI thread. */
    void onScene(Consumer<Scene> listener);

    /** Runs on the UI thread when the view closes, before its widgets are disposed of. */
    void onClose(Runnable cleanUp);

    /** Runs the task on the UI thread, unless the view has closed by then. Any thread may call this; it never waits. */
    void post(Runnable task);
}
