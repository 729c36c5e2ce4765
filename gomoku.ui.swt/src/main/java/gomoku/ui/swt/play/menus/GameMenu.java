package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.dialogs.Question;
import gomoku.ui.swt.play.GameActions;
import java.util.List;
import org.eclipse.swt.widgets.Shell;

/** What a player can ask of the game. */
public final class GameMenu extends BasicMenu {

    public GameMenu() {
        super(Menu.GAME, 100, Perspective.PLAY);
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        GameActions actions = new GameActions(workbench);
        return List.of(
                actions.takeBackByKey().withMnemonic('t').withShortcut("Ctrl+Z"),
                actions.redo().withMnemonic('r').withShortcut("Ctrl+Y"),
                actions.pause().withMnemonic('p').withShortcut("Ctrl+P"),
                actions.pass().withMnemonic('s'),
                actions.offerDraw().withMnemonic('d').withShortcut("Ctrl+D"),
                resign(workbench).withMnemonic('g'),
                actions.rematch().withMnemonic('m').withShortcut("Ctrl+R"));
    }

    public static MenuEntry resign(Workbench workbench) {
        return new GameActions(workbench)
                .resign((text, reply) -> Question.warn(workbench.shell(Shell.class), tr("Resign?"), text, reply));
    }
}
