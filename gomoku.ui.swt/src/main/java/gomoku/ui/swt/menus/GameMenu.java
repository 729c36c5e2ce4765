package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.dialogs.Question;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.GameActions;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** What a player can ask of the game. */
@Component(service = MenuProvider.class)
public final class GameMenu extends BuiltInMenu {
    public GameMenu() {
        super(Menu.GAME, 100);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        GameActions actions = new GameActions(bench.desk().session());
        return List.of(
                actions.takeBack().withMnemonic('t').withShortcut("Ctrl+Z"),
                actions.redo().withMnemonic('r').withShortcut("Ctrl+Y"),
                actions.pause().withMnemonic('p').withShortcut("Ctrl+P"),
                actions.pass().withMnemonic('s'),
                actions.offerDraw().withMnemonic('d').withShortcut("Ctrl+D"),
                actions.resign((text, reply) -> Question.warn(shell, tr("Resign?"), text, reply))
                        .withMnemonic('g'),
                actions.rematch().withMnemonic('m').withShortcut("Ctrl+R"));
    }
}
