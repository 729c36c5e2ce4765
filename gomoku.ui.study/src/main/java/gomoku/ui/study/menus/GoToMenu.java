package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.Study;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;

/** The search, and the jumps through the tree. */
public final class GoToMenu extends BasicMenu {
    private final Study study;
    private final Runnable search;

    public GoToMenu(Study study, Runnable search) {
        super(Menu.EDIT, 300, Perspective.STUDY);
        this.study = study;
        this.search = search;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        Notebook notebook = study.notebook();
        List<MenuEntry> jumps = List.of(
                entry(tr("Next fork"), 'f', "Alt+Right", notebook::toNextFork),
                entry(tr("Previous fork"), 'p', "Alt+Left", notebook::toPreviousFork),
                entry(tr("Next comment"), 'c', "Alt+Down", () -> notebook.toComment(true)),
                entry(tr("Previous comment"), 'r', "Alt+Up", () -> notebook.toComment(false)),
                entry(tr("This position in another line"), 'l', "F12", notebook::toNextOccurrence));
        return List.of(
                entry(tr("Find in the comments"), 'f', "Ctrl+Shift+F", search),
                MenuEntry.submenu(tr("Go to"), jumps).withMnemonic('g'));
    }

    private static MenuEntry entry(String label, char mnemonic, String keys, Runnable action) {
        return MenuEntry.command(label, action).withMnemonic(mnemonic).withShortcut(keys);
    }
}
