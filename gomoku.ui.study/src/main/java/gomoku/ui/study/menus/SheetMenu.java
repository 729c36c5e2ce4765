package gomoku.ui.study.menus;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;

/** Printing, in the File menu where people look for it. */
public final class SheetMenu extends BasicMenu {
    private final TeachingCommands teaching;

    public SheetMenu(TeachingCommands teaching) {
        super(Menu.FILE, 220, Perspective.STUDY, StudyPerspective.PUZZLES);
        this.teaching = teaching;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return List.of(teaching.print(workbench));
    }
}
