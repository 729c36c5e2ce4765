package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.model.Preferences;
import java.util.List;
import java.util.function.BiFunction;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** What is drawn on the board and beside it. */
@Component(service = MenuProvider.class)
public final class ShowMenu extends BuiltInMenu {
    public ShowMenu() {
        super(Menu.VIEW, 100, Mode.values());
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        Preferences preferences = bench.desk().preferences();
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
