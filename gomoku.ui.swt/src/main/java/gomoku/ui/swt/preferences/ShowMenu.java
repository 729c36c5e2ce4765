package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import java.util.function.BiFunction;

/** What is drawn on the board and beside it. */
public final class ShowMenu extends BasicMenu {
    private final Preferences preferences;

    public ShowMenu(Preferences preferences) {
        super(Menu.VIEW, 100);
        this.preferences = preferences;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {

        BiFunction<String, Preferences.Shown, MenuEntry> toggle =
                (label, thing) -> MenuEntry.toggle(label, preferences.shows(thing), () -> preferences.flip(thing));
        return List.of(
                toggle.apply(tr("Coordinates"), Preferences.Shown.COORDINATES).withMnemonic('c'),
                toggle.apply(tr("Move numbers"), Preferences.Shown.MOVE_NUMBERS)
                        .withMnemonic('n')
                        .withShortcut("Ctrl+L"),
                toggle.apply(tr("Forbidden points"), Preferences.Shown.FORBIDDEN_POINTS)
                        .withMnemonic('f')
                        .withShortcut("Ctrl+F"),
                toggle.apply(tr("Computer's view"), Preferences.Shown.THINKING).withMnemonic('w'));
    }
}
