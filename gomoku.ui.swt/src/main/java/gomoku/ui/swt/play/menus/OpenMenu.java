package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.SavedGame;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.files.Opener;
import gomoku.ui.swt.play.GameStarter;
import gomoku.ui.swt.play.RecentGames;
import java.util.List;
import java.util.function.Consumer;

/** The ways to get a game on the board. */
public final class OpenMenu extends BasicMenu {
    private final Runnable newGame;
    private final GameStarter starter;
    private final Opener opener;
    private final RecentGames recentGames;
    private final Consumer<List<SavedGame>> chooser;

    public OpenMenu(
            Runnable newGame,
            GameStarter starter,
            Opener opener,
            RecentGames recentGames,
            Consumer<List<SavedGame>> chooser) {
        super(Menu.FILE, 100, Perspective.PLAY);
        this.chooser = chooser;
        this.newGame = newGame;
        this.starter = starter;
        this.opener = opener;
        this.recentGames = recentGames;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {

        return List.of(
                MenuEntry.command(tr("New game…"), newGame).withMnemonic('n').withShortcut("Ctrl+N"),
                MenuEntry.command(tr("New game, same conditions"), starter::startAgain)
                        .withMnemonic('w')
                        .withShortcut("Ctrl+Shift+N"),
                MenuEntry.command(tr("Open…"), opener::choose).withMnemonic('o').withShortcut("Ctrl+O"),
                MenuEntry.command(tr("Recent games…"), () -> recentGames.list(games -> choose(games, workbench)))
                        .withMnemonic('r')
                        .withShortcut("Ctrl+Shift+O"));
    }

    private void choose(List<SavedGame> games, Workbench workbench) {
        if (games.isEmpty()) {
            workbench.messages().inform(tr("There are no recent games yet."));
        } else {
            chooser.accept(games);
        }
    }
}
