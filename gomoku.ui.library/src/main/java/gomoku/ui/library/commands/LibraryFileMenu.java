package gomoku.ui.library.commands;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;

/** Importing and exporting, in the File menu. */
public final class LibraryFileMenu extends BasicMenu {
    private final GameBrowser browser;
    private final ImportDialog importing;
    private final CollectionCommands collections;

    public LibraryFileMenu(GameBrowser browser, ImportDialog importing, CollectionCommands collections) {
        super(Menu.FILE, 20, LibraryIds.PERSPECTIVE);
        this.browser = browser;
        this.importing = importing;
        this.collections = collections;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(
                MenuEntry.command(tr("Import games…"), importing::chooseFiles)
                        .withMnemonic('i')
                        .withShortcut("Ctrl+O")
                        .enabledIf(!importing.isBusy()),
                MenuEntry.command(tr("Import a folder…"), importing::chooseFolder)
                        .withMnemonic('f')
                        .enabledIf(!importing.isBusy()),
                MenuEntry.command(tr("Export the listed games…"), () -> collections.export(browser.ids(), tr("Games")))
                        .withMnemonic('l')
                        .withShortcut("Ctrl+Shift+S")
                        .enabledIf(!browser.ids().isEmpty() && !browser.isSearching()),
                MenuEntry.command(tr("Copy the moves"), () -> copy(workbench))
                        .withMnemonic('c')
                        .withShortcut("Ctrl+C")
                        .enabledIf(browser.preview().state().position().moveCount() > 0));
    }

    private void copy(Workbench workbench) {
        workbench
                .selection()
                .record()
                .map(collections.context().records()::moveList)
                .ifPresent(Widgets::copy);
        workbench.inform(tr("The moves are on the clipboard."));
    }
}
