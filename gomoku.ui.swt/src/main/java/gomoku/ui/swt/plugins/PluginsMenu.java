package gomoku.ui.swt.plugins;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The way to the plug-ins. */
@Component(service = MenuProvider.class)
public final class PluginsMenu extends BasicMenu {
    public PluginsMenu() {
        super(Menu.TOOLS, 100);
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(MenuEntry.command(tr("Plug-ins…"), () -> workbench.showView(PluginsView.ID))
                .withMnemonic('p')
                .withShortcut("Ctrl+Shift+P"));
    }
}
