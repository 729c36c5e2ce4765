package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.GameState;
import gomoku.ui.swt.dialogs.Question;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Reply;
import java.util.function.UnaryOperator;
import org.eclipse.swt.widgets.Shell;

/** A change of conditions that needs a new game. The user is asked first if that would end one. */
final class Restart {

    private Restart() {}

    static boolean hasBegun(Game game) {
        GameState state = game.snapshot().state();
        return state.actionCount() > 0 || state.board().stoneCount() > 0;
    }

    static void with(Bench bench, String title, UnaryOperator<GameSettings.Builder> change) {
        Reply anew = new Reply(tr("Start anew"), () -> bench.desk().starter().startWith(change));
        if (bench.game()
                .filter(game -> hasBegun(game) && game.snapshot().outcome().isEmpty())
                .isPresent()) {
            Question.ask(
                    bench.shell(Shell.class),
                    title,
                    tr("That takes the place of the game on the board, which is kept under File > Recent games."),
                    anew);
        } else {
            anew.action().run();
        }
    }
}
