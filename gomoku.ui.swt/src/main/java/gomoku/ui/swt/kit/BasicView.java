package gomoku.ui.swt.kit;

import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import gomoku.api.ui.Workbench;
import java.util.List;
import org.eclipse.swt.widgets.Composite;

/** A view with a fixed name and place, whose widgets are brought up to date after every change in the workbench. */
public abstract class BasicView implements ViewProvider {
    private final String id;
    private final Text title;
    private final Place place;
    private final int order;
    private final List<String> perspectives;

    /** It is shown in those perspectives, or in all if none is named. */
    protected BasicView(String id, Text title, Place place, int order, String... perspectives) {
        this.id = id;
        this.title = title;
        this.place = place;
        this.order = order;
        this.perspectives = List.of(perspectives);
    }

    /** Creates the widgets, and returns the step that brings them up to date. */
    protected abstract Runnable create(Composite parent, Workbench workbench);

    @Override
    public final void open(ViewSite site) {
        Workbench workbench = site.workbench();
        Runnable update = create(site.parent(Composite.class), workbench);
        // The view stays open, out of sight, while the selection is that of a perspective to which it does not belong.
        Runnable refresh = () -> {
            if (isShownIn(workbench.perspective())) {
                update.run();
            }
        };
        site.onClose(workbench.subscribe(refresh)::close);
        refresh.run();
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title.toString();
    }

    @Override
    public final Place place() {
        return place;
    }

    @Override
    public final int order() {
        return order;
    }

    @Override
    public final boolean isShownIn(String perspectiveId) {
        return perspectives.isEmpty() || perspectives.contains(perspectiveId);
    }

    @Override
    public boolean opensAtStart() {
        return true;
    }
}
