package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.OptionPages;
import gomoku.api.options.Options;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The way to the Preferences dialog, in every perspective. */
@Component(service = MenuProvider.class)
public final class PreferencesMenu extends BasicMenu {
    private final Options options;
    private final OptionPages pages;

    @Activate
    public PreferencesMenu(@Reference Options options, @Reference OptionPages pages) {
        super(Menu.TOOLS, 9000);
        this.options = options;
        this.pages = pages;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(MenuEntry.command(tr("Preferences…"), () -> PreferencesDialog.show(workbench, options, pages))
                .withMnemonic('f')
                .withShortcut("Ctrl+,"));
    }
}
