package gomoku.ui.library.commands;

import static gomoku.api.text.Text.tr;

import gomoku.api.library.GameLibrary.Order;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.ToolbarProvider;
import gomoku.api.ui.Workbench;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.model.LibraryIds;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finding, sorting and stepping through games, in the Game menu; and the perspective's buttons. */
public final class LibraryMenu extends BasicMenu {
    private final GameBrowser browser;
    private final ImportDialog importing;
    private final CollectionCommands collections;
    private final Consumer<Workbench> askForPlayer;

    public LibraryMenu(
            GameBrowser browser,
            ImportDialog importing,
            CollectionCommands collections,
            Consumer<Workbench> askForPlayer) {
        super(Menu.GAME, 20, LibraryIds.PERSPECTIVE);
        this.browser = browser;
        this.importing = importing;
        this.collections = collections;
        this.askForPlayer = askForPlayer;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(
                previous().withMnemonic('p'),
                next().withMnemonic('n'),
                MenuEntry.command(tr("Find a player"), () -> askForPlayer.accept(workbench))
                        .withMnemonic('f')
                        .withShortcut("Ctrl+Shift+F"),
                MenuEntry.submenu(
                                tr("Sort by"),
                                Stream.of(Order.values())
                                        .map(order -> MenuEntry.choice(
                                                Wording.heading(order),
                                                order == browser.order(),
                                                () -> browser.sortBy(order)))
                                        .toList())
                        .withMnemonic('s'),
                MenuEntry.command(tr("Reverse the order"), () -> browser.sortBy(browser.order()))
                        .withMnemonic('r'));
    }

    private MenuEntry previous() {
        return MenuEntry.command(tr("Previous game"), () -> browser.step(-1)).enabledIf(browser.canStep(-1));
    }

    private MenuEntry next() {
        return MenuEntry.command(tr("Next game"), () -> browser.step(1)).enabledIf(browser.canStep(1));
    }

    public ToolbarProvider toolbar() {
        return new ToolbarProvider() {
            @Override
            public boolean isShownIn(String perspectiveId) {
                return perspectiveId.equals(LibraryIds.PERSPECTIVE);
            }

            @Override
            public List<MenuEntry> entries(Workbench workbench) {
                return List.of(
                        MenuEntry.command(tr("Import…"), importing::chooseFiles).enabledIf(!importing.isBusy()),
                        MenuEntry.command(tr("Export…"), () -> collections.export(browser.ids(), tr("Games")))
                                .enabledIf(!browser.ids().isEmpty() && !browser.isSearching()),
                        previous(),
                        next());
            }
        };
    }
}
