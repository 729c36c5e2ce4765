package gomoku.ui.swt.preferences;

import gomoku.api.options.Option;
import gomoku.api.options.Options;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;

/** What is drawn on the board and beside it. */
public final class ShowMenu extends BasicMenu {
    private final Options options;

    public ShowMenu(Options options) {
        super(Menu.VIEW, 100);
        this.options = options;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {

        return List.of(
                toggle(WindowOptions.COORDINATES).withMnemonic('c'),
                toggle(WindowOptions.MOVE_NUMBERS).withMnemonic('n').withShortcut("Ctrl+L"),
                toggle(WindowOptions.FORBIDDEN_POINTS).withMnemonic('f').withShortcut("Ctrl+F"),
                toggle(WindowOptions.THINKING).withMnemonic('w'),
                toggle(WindowOptions.REDUCED_MOTION));
    }

    private MenuEntry toggle(Option<Boolean> option) {
        return MenuEntry.toggle(option.title(), options.get(option), () -> options.set(option, !options.get(option)));
    }
}
