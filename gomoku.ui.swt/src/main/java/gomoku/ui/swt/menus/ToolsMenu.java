package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The way to the plug-ins. */
@Component(service = MenuProvider.class)
public final class ToolsMenu extends BuiltInMenu {
    public ToolsMenu() {
        super(Menu.TOOLS, 100, Mode.values());
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        return List.of(MenuEntry.command(tr("Plug-ins…"), () -> bench.showView(Bench.PLUGINS_VIEW))
                .withMnemonic('p')
                .withShortcut("Ctrl+Shift+P"));
    }
}
