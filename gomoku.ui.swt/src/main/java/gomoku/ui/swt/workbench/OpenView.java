package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Snapshot;
import gomoku.api.ui.Scene;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.workbench.arrangement.ViewInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** The place of one open view. It lets go of all that the view has registered when its container is disposed of. */
final class OpenView implements ViewSite {
    /** The least size of a large view, in ems. In less room it scrolls. */
    private static final int LARGE_WIDTH = 46;

    private static final int LARGE_HEIGHT = 28;

    private final Workbench workbench;
    private final ContributionCalls calls;
    private final Composite frame;
    private final Composite container;
    private final String name;
    private final List<Runnable> cleanUps = new ArrayList<>();
    private Object owner = this;

    OpenView(Workbench workbench, ContributionCalls calls, ViewInfo view, Composite parent) {
        this.workbench = workbench;
        this.calls = calls;
        name = tr("The view \"{0}\"", view.title());
        if (view.isLarge()) {
            ScrolledComposite scrolled = Widgets.scroller(parent, SWT.H_SCROLL | SWT.V_SCROLL);
            container = (Composite) scrolled.getContent();
            frame = scrolled;
        } else {
            container = Widgets.panel(parent);
            frame = container;
        }
        container.setLayout(new FillLayout());
        container.setForeground(Palette.ink());
        container.addListener(SWT.Dispose, event -> {
            List.copyOf(cleanUps).forEach(this::guard);
            cleanUps.clear();
        });
    }

    /** Has the provider fill the view, and tells whether it got through. */
    boolean fill(ViewProvider provider) {
        owner = provider;
        boolean filled = calls.run(provider, each -> each.open(this));
        if (frame instanceof ScrolledComposite scrolled && !container.isDisposed() && !scrollsItself(container)) {
            int em = Fonts.of(frame).em();
            scrolled.setMinSize(LARGE_WIDTH * em, LARGE_HEIGHT * em);
        }
        return filled;
    }

    private static boolean scrollsItself(Composite parent) {
        return Stream.of(parent.getChildren())
                .anyMatch(child -> child instanceof ScrolledComposite
                        || (child instanceof Composite inner && scrollsItself(inner)));
    }

    boolean isLarge() {
        return frame instanceof ScrolledComposite;
    }

    /** The outermost widget, which the dock moves about. */
    Composite frame() {
        return frame;
    }

    private void guard(Runnable task) {
        calls.attempt(owner, name, task);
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
