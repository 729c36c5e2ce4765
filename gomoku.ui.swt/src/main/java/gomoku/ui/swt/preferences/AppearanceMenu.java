package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Languages;
import gomoku.api.text.Language;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.preferences.Preferences.ThemeChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The theme and the language. Both change at once, and the game goes on. */
public final class AppearanceMenu extends BasicMenu {
    private final Preferences preferences;
    private final Languages languages;

    public AppearanceMenu(Preferences preferences, Languages languages) {
        super(Menu.VIEW, 400);
        this.preferences = preferences;
        this.languages = languages;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(themes(preferences), languages(languages));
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
