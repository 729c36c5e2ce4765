package gomoku.ui.swt.workbench;

import gomoku.api.game.Snapshot;
import gomoku.api.ui.Scene;
import gomoku.api.ui.ViewSite;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.MessageStack;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** The place of one open view. It lets go of all that the view has registered when its container is disposed of. */
final class OpenView implements ViewSite {
    private final Workbench workbench;
    private final MessageStack messages;
    private final Composite container;
    private final String name;
    private final List<Runnable> cleanUps = new ArrayList<>();

    OpenView(Workbench workbench, MessageStack messages, Composite container, String name) {
        this.messages = messages;
        this.workbench = workbench;
        this.container = container;
        this.name = name;
        container.addListener(SWT.Dispose, event -> {
            List.copyOf(cleanUps).forEach(this::guard);
            cleanUps.clear();
        });
    }

    Composite container() {
        return container;
    }

    /** Runs the view's code, and tells whether it got through. */
    boolean guard(Runnable task) {
        return messages.attempt(name, () -> {
                    task.run();
                    return true;
                })
                .isPresent();
    }

    @Override
    public <T> T parent(Class<T> type) {
        return type.cast(container);
    }

    @Override
    public Workbench workbench() {
        return workbench;
    }

    @Override
    public void onSnapshot(Consumer<Snapshot> listener) {
        AtomicReference<@Nullable Snapshot> told = new AtomicReference<>();
        Runnable tell = () -> workbench
                .snapshot()
                .filter(game -> !game.equals(told.getAndSet(game)))
                .ifPresent(game -> guard(() -> listener.accept(game)));
        onClose(workbench.subscribe(tell)::close);
        tell.run();
    }

    @Override
    public void onScene(Consumer<Scene> listener) {
        Consumer<Scene> tell = scene -> guard(() -> listener.accept(scene));
        onClose(workbench.selection().subscribe(tell)::close);
        workbench.selection().scene().ifPresent(tell);
    }

    @Override
    public void onClose(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    @Override
    public void post(Runnable task) {
        workbench.uiThread().execute(() -> {
            if (!container.isDisposed()) {
                guard(task);
            }
        });
    }
}
