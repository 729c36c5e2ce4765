package gomoku.ui.swt.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Plugins;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Coalescer;
import gomoku.ui.swt.model.Desk;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Every bundle with its state and error, and the buttons that install, enable and disable them. */
@Component
public final class PluginsView implements ViewProvider {
    private final Plugins plugins;

    @Activate
    public PluginsView(@Reference Plugins plugins) {
        this.plugins = plugins;
    }

    @Override
    public String id() {
        return Bench.PLUGINS_VIEW;
    }

    @Override
    public String title() {
        return tr("Plug-ins");
    }

    @Override
    public Place place() {
        return Place.WINDOW;
    }

    @Override
    public int order() {
        return 100;
    }

    @Override
    public void open(ViewSite site) {
        Desk desk = Bench.of(site.workbench()).desk();
        PluginsPage page = new PluginsPage(site.parent(Composite.class), desk, plugins);
        Coalescer changes = new Coalescer(desk.ui(), page::reload);
        site.onClose(plugins.subscribe(changes::request)::close);
        page.reload();
    }
}
