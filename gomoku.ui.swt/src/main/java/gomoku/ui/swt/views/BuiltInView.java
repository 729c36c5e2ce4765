package gomoku.ui.swt.views;

import gomoku.api.Subscription;
import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import gomoku.ui.swt.model.Bench;
import org.eclipse.swt.widgets.Composite;

/** What the built-in views have in common: a fixed name and place, and the desk to work with. */
public abstract class BuiltInView implements ViewProvider {
    private final String id;
    private final Text title;
    private final Place place;
    private final int order;

    protected BuiltInView(String id, Text title, Place place, int order) {
        this.id = id;
        this.title = title;
        this.place = place;
        this.order = order;
    }

    /** Creates the widgets, and returns the step that brings them up to date after any change on the desk. */
    protected abstract Runnable create(Composite parent, Bench bench);

    /** Has the step run whenever what the view shows may have changed. */
    protected Subscription follow(Bench bench, Runnable refresh) {
        return bench.desk().subscribe(refresh);
    }

    @Override
    public final void open(ViewSite site) {
        Bench bench = Bench.of(site.workbench());
        Runnable refresh = create(site.parent(Composite.class), bench);
        site.onClose(follow(bench, refresh)::close);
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
    public boolean opensAtStart() {
        return true;
    }
}
