package gomoku.ui.study.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.rules.Action;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.editor.PositionEditor;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.Study;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import org.eclipse.swt.widgets.Menu;

/** The edits of the tree, or of the position that is being set up. */
public final class EditMenu extends BasicMenu {
    private final Study study;
    private final PositionEditor editor;
    private final Runnable writeComment;

    public EditMenu(Study study, PositionEditor editor, Runnable writeComment) {
        super(Menu.EDIT, 100, Perspective.STUDY, StudyPerspective.EDITOR);
        this.study = study;
        this.editor = editor;
        this.writeComment = writeComment;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return workbench.perspective().equals(Perspective.STUDY)
                ? ofTree(study.notebook())
                : List.of(undo(editor::undo, editor.canUndo()), redo(editor::redo, editor.canRedo()));
    }

    private List<MenuEntry> ofTree(Notebook notebook) {
        return List.of(
                undo(notebook::undo, notebook.canUndo()),
                redo(notebook::redo, notebook.canRedo()),
                promote(notebook),
                delete(notebook),
                MenuEntry.command(tr("Pass"), () -> notebook.play(Action.PASS))
                        .withMnemonic('p')
                        .enabledIf(
                                notebook.cursor().state().position().outcome().isEmpty()),
                MenuEntry.command(tr("Write a comment"), writeComment)
                        .withMnemonic('c')
                        .withShortcut("Ctrl+K"),
                MenuEntry.toggle(
                                tr("Place letters"),
                                study.isLettering(),
                                () -> study.setLettering(!study.isLettering()))
                        .withMnemonic('l')
                        .withShortcut("Ctrl+Shift+L"));
    }

    public static MenuEntry promote(Notebook notebook) {
        return MenuEntry.command(tr("Make this the main line"), notebook::promote)
                .withMnemonic('m')
                .withShortcut("Ctrl+M")
                .enabledIf(notebook.isOnDetour() || !notebook.cursor().isOnMainLine());
    }

    public static MenuEntry delete(Notebook notebook) {
        return MenuEntry.command(tr("Delete from this move on"), notebook::delete)
                .withMnemonic('d')
                .withShortcut("Delete")
                .enabledIf(notebook.cursor().parent().isPresent());
    }

    private static MenuEntry undo(Runnable action, boolean possible) {
        return MenuEntry.command(tr("Undo"), action)
                .withMnemonic('u')
                .withShortcut("Ctrl+Z")
                .enabledIf(possible);
    }

    private static MenuEntry redo(Runnable action, boolean possible) {
        return MenuEntry.command(tr("Redo"), action)
                .withMnemonic('r')
                .withShortcut("Ctrl+Y")
                .enabledIf(possible);
    }
}
