package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Languages;
import gomoku.api.text.Language;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.model.Preferences;
import gomoku.ui.swt.model.Preferences.ThemeChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The theme and the language. Both change at once, and the game goes on. */
@Component(service = MenuProvider.class)
public final class AppearanceMenu extends BuiltInMenu {
    public AppearanceMenu() {
        super(Menu.VIEW, 400, Mode.values());
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        return List.of(
                themes(bench.desk().preferences()),
                languages(bench.desk().services().languages()));
    }

    private static MenuEntry themes(Preferences preferences) {
        BiFunction<String, ThemeChoice, MenuEntry> theme = (label, choice) ->
                MenuEntry.choice(label, preferences.theme() == choice, () -> preferences.setTheme(choice));
        return MenuEntry.submenu(
                        tr("Theme"),
                        List.of(
                                theme.apply(tr("As the system"), ThemeChoice.SYSTEM)
                                        .withMnemonic('s'),
                                theme.apply(tr("Light"), ThemeChoice.LIGHT).withMnemonic('l'),
                                theme.apply(tr("Dark"), ThemeChoice.DARK).withMnemonic('d')))
                .withMnemonic('t');
    }

    private static MenuEntry languages(Languages languages) {
        BiFunction<String, Optional<Language>, MenuEntry> language = (label, choice) ->
                MenuEntry.choice(label, languages.chosen().equals(choice), () -> languages.choose(choice));
        List<MenuEntry> choices = new ArrayList<>();
        choices.add(language.apply(tr("As the system"), Optional.empty()).withMnemonic('s'));
        for (Language each : Language.all()) {
            choices.add(language.apply(each.title(), Optional.of(each))
                    .withMnemonic(each.id().charAt(0)));
        }
        // In both languages, so that whoever cannot read the rest finds it.
        return MenuEntry.submenu(tr("Language / 语言"), choices).withMnemonic('l');
    }
}
