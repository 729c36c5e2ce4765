package gomoku.ui.swt.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Plugins;
import gomoku.api.app.Settings;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.ViewProvider;
import gomoku.api.ui.ViewSite;
import gomoku.api.ui.Workbench;
import gomoku.support.ui.Coalescer;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Every bundle with its state and error, and the buttons that install, enable and disable them. */
@Component
public final class PluginsView implements ViewProvider, MenuProvider {
    public static final String ID = "plugins";

    private final Plugins plugins;
    private final Settings settings;

    @Activate
    public PluginsView(@Reference Plugins plugins, @Reference Settings settings) {
        this.settings = settings;
        this.plugins = plugins;
    }

    @Override
    public String id() {
        return ID;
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
        PluginsPage page = new PluginsPage(site, plugins, settings);
        Coalescer changes = new Coalescer(site.workbench().uiThread(), page::reload);
        site.onClose(plugins.subscribe(changes::request)::close);
        page.reload();
    }

    @Override
    public Menu menu() {
        return Menu.TOOLS;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(MenuEntry.command(tr("Plug-ins…"), () -> workbench.showView(ID))
                .withMnemonic('p')
                .withShortcut("Ctrl+Shift+P"));
    }
}
