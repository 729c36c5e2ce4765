package gomoku.ui.swt.kit.files;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import org.eclipse.swt.widgets.Menu;

/** Saving and the clipboard. They are there while the file formats are. */
public final class SaveMenu extends BasicMenu {
    private final FileServices services;
    private final Document document;
    private final Opener opener;

    public SaveMenu(FileServices services, Document document, Opener opener, String... perspectives) {
        super(Menu.FILE, 200, perspectives);
        this.services = services;
        this.document = document;
        this.opener = opener;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        boolean game = workbench.selection().scene().isPresent();
        return Saver.of(services, document, () -> {})
                .map(saver -> entries(saver, game))
                .orElse(List.of());
    }

    private List<MenuEntry> entries(Saver saver, boolean game) {
        return List.of(
                MenuEntry.command(tr("Save"), saver::save)
                        .withMnemonic('s')
                        .withShortcut("Ctrl+S")
                        .enabledIf(game && saver.canSave()),
                MenuEntry.command(tr("Save as…"), saver::saveAs)
                        .withMnemonic('a')
                        .withShortcut("Ctrl+Shift+S")
                        .enabledIf(game && saver.canSave()),
                MenuEntry.command(tr("Earlier versions…"), new EarlierVersions(services, opener)::choose)
                        .withMnemonic('v'),
                MenuEntry.command(tr("Copy the moves"), saver::copy)
                        .withMnemonic('c')
                        .withShortcut("Ctrl+C")
                        .enabledIf(game),
                MenuEntry.command(tr("Paste a game"), opener::paste)
                        .withMnemonic('p')
                        .withShortcut("Ctrl+V"));
    }
}
