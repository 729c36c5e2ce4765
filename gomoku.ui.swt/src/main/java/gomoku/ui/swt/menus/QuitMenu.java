package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** Quitting asks nothing: an unfinished game is offered back at the next start. */
@Component(service = MenuProvider.class)
public final class QuitMenu extends BuiltInMenu {
    public QuitMenu() {
        super(Menu.FILE, Integer.MAX_VALUE, Mode.values());
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        return List.of(
                MenuEntry.command(tr("Quit"), shell::close).withMnemonic('q').withShortcut("Ctrl+Q"));
    }
}
