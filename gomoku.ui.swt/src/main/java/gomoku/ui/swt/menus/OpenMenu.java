package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.SavedGame;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.dialogs.GameChooser;
import gomoku.ui.swt.dialogs.NewGameDialog;
import gomoku.ui.swt.files.Opener;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Desk;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The ways to get a game on the board. */
@Component(service = MenuProvider.class)
public final class OpenMenu extends BuiltInMenu {
    public OpenMenu() {
        super(Menu.FILE, 100);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        Desk desk = bench.desk();
        return List.of(
                MenuEntry.command(tr("New game…"), () -> NewGameDialog.show(shell, desk))
                        .withMnemonic('n')
                        .withShortcut("Ctrl+N"),
                MenuEntry.command(tr("New game, same conditions"), desk.starter()::startAgain)
                        .withMnemonic('w')
                        .withShortcut("Ctrl+Shift+N"),
                MenuEntry.command(tr("Open…"), () -> new Opener(bench).choose())
                        .withMnemonic('o')
                        .withShortcut("Ctrl+O"),
                MenuEntry.command(
                                tr("Recent games…"), () -> desk.recentGames().list(games -> choose(games, desk, shell)))
                        .withMnemonic('r')
                        .withShortcut("Ctrl+Shift+O"));
    }

    private static void choose(List<SavedGame> games, Desk desk, Shell shell) {
        if (games.isEmpty()) {
            desk.messages().inform(tr("There are no recent games yet."));
            return;
        }
        DateTimeFormatter dates =
                DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm").withZone(ZoneId.systemDefault());
        GameChooser.show(
                shell,
                tr("Recent games"),
                games,
                index -> dates.format(games.get(index).lastPlayed()),
                SavedGame::summary,
                desk.recentGames()::resume);
    }
}
