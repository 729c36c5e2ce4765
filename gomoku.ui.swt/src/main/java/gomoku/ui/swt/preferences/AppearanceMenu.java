package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;
import static gomoku.ui.swt.preferences.WindowOptions.THEME;

import gomoku.api.app.Languages;
import gomoku.api.options.Options;
import gomoku.api.text.Language;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The theme and the language. Both change at once, and the game goes on. */
public final class AppearanceMenu extends BasicMenu {
    private final Options options;
    private final Languages languages;

    public AppearanceMenu(Options options, Languages languages) {
        super(Menu.VIEW, 400);
        this.options = options;
        this.languages = languages;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(themes(), languages());
    }

    private MenuEntry themes() {
        List<MenuEntry> choices = THEME.choices().stream()
                .map(theme -> MenuEntry.choice(
                                theme.title().toString(),
                                options.get(THEME).equals(theme.id()),
                                () -> options.set(THEME, theme.id()))
                        .withMnemonic(theme.id().charAt(0)))
                .toList();
        return MenuEntry.submenu(THEME.title(), choices).withMnemonic('t');
    }

    private MenuEntry languages() {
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
