package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.study.board.StudyActions;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.files.Opener;
import java.util.List;

/** The ways to get a record on the study board. */
public final class StudyFileMenu extends BasicMenu {
    private final StudyActions actions;
    private final Opener opener;

    public StudyFileMenu(StudyActions actions, Opener opener) {
        super(
                Menu.FILE,
                100,
                Perspective.STUDY,
                StudyPerspective.EDITOR,
                StudyPerspective.PUZZLES,
                StudyPerspective.DRILL);
        this.actions = actions;
        this.opener = opener;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(
                MenuEntry.command(tr("New study"), actions::startAfresh)
                        .withMnemonic('n')
                        .withShortcut("Ctrl+N"),
                MenuEntry.command(tr("Open…"), opener::choose).withMnemonic('o').withShortcut("Ctrl+O"));
    }
}
