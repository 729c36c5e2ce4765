package gomoku.ui.swt.workbench;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** Quitting asks nothing: an unfinished game is offered back at the next start. */
@Component(service = MenuProvider.class)
public final class QuitMenu extends BasicMenu {
    public QuitMenu() {
        super(Menu.FILE, Integer.MAX_VALUE);
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(MenuEntry.command(tr("Quit"), workbench.shell(Shell.class)::close)
                .withMnemonic('q')
                .withShortcut("Ctrl+Q"));
    }
}
