package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.RuledPosition;
import gomoku.ui.study.board.StudyActions;
import java.util.Optional;

/** The commands that lead into the study's perspectives and out of them, for menus and buttons alike. */
public record StudyCommands(Workbench workbench, StudyActions actions, Catalog catalog) {
    MenuEntry studyGame() {
        return MenuEntry.command(tr("Study this game"), () -> actions.studyGame(() -> {}))
                .withMnemonic('s')
                .withShortcut("F2")
                .enabledIf(workbench.selection().record().isPresent());
    }

    MenuEntry resume() {
        return MenuEntry.command(tr("Back to the study"), actions::resume)
                .withMnemonic('k')
                .withShortcut("Shift+F2")
                .enabledIf(actions.canResume());
    }

    public MenuEntry backToGame() {
        return MenuEntry.command(tr("Back to the game"), () -> workbench.showPerspective(Perspective.PLAY))
                .withMnemonic('b')
                .withShortcut("F2");
    }

    public MenuEntry edit() {
        return MenuEntry.command(tr("Set up a position"), actions::edit)
                .withMnemonic('u')
                .withShortcut("F8");
    }

    public MenuEntry studyPosition() {
        return MenuEntry.command(tr("Study this position"), () -> actions.studyPosition(() -> {}))
                .withMnemonic('s')
                .withShortcut("F7");
    }

    public MenuEntry playOn() {
        Optional<RuledPosition> open = StudyActions.shown(workbench.selection())
                .filter(shown -> shown.position().outcome().isEmpty());
        return MenuEntry.command(
                        tr("Play on from here…"),
                        () -> open.ifPresent(
                                position -> PlayOnDialog.show(workbench, catalog, position, actions::playOn)))
                .withMnemonic('o')
                .withShortcut("Ctrl+G")
                .enabledIf(open.isPresent());
    }
}
