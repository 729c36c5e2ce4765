package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.GameState;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.play.GameActions;
import gomoku.ui.swt.play.GameStarter;
import java.util.List;
import java.util.function.UnaryOperator;
import org.eclipse.swt.widgets.Shell;

/** A menu that changes the conditions of play. Those of a network game are the host's, and were fixed at its start. */
abstract class ConditionsMenu extends BasicMenu {
    final GameStarter starter;

    ConditionsMenu(Menu menu, int order, GameStarter starter) {
        super(menu, order, Perspective.PLAY);
        this.starter = starter;
    }

    abstract List<MenuEntry> choices(Workbench workbench);

    @Override
    public final List<MenuEntry> entries(Workbench workbench) {
        boolean fixed = GameActions.networkGame(workbench).isPresent();
        return choices(workbench).stream().map(entry -> entry.enabledIf(!fixed)).toList();
    }

    static boolean hasBegun(Game game) {
        GameState state = game.snapshot().state();
        return state.actionCount() > 0 || state.board().stoneCount() > 0;
    }

    /** Makes a change that needs a new game. The user is asked first if that would end one. */
    final void restart(Workbench workbench, String title, UnaryOperator<GameSettings.Builder> change) {
        Reply anew = new Reply(tr("Start anew"), () -> starter.startWith(change));
        if (workbench
                .game()
                .filter(game -> hasBegun(game) && game.snapshot().outcome().isEmpty())
                .isPresent()) {
            Question.ask(
                    workbench.shell(Shell.class),
                    title,
                    tr("That takes the place of the game on the board, which is kept under File > Recent games."),
                    anew);
        } else {
            anew.action().run();
        }
    }
}
