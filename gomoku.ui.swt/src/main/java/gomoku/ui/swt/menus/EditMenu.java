package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.rules.Action;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Draft;
import gomoku.ui.swt.study.Notebook;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The edits of the tree, or of the position that is being set up. */
@Component(service = MenuProvider.class)
public final class EditMenu extends BuiltInMenu {
    public EditMenu() {
        super(Menu.EDIT, 100, Mode.STUDY, Mode.EDIT);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        StudyBench studyBench = StudyBench.of(bench);
        return studyBench.study().draft().map(EditMenu::ofDraft).orElseGet(() -> ofTree(studyBench));
    }

    private static List<MenuEntry> ofTree(StudyBench bench) {
        Notebook notebook = bench.study().notebook();
        StudyCommands commands = new StudyCommands(bench);
        return List.of(
                undo(notebook::undo, notebook.canUndo()),
                redo(notebook::redo, notebook.canRedo()),
                commands.promote(),
                commands.delete(),
                MenuEntry.command(tr("Pass"), () -> notebook.play(Action.PASS))
                        .withMnemonic('p')
                        .enabledIf(
                                notebook.cursor().state().position().outcome().isEmpty()),
                MenuEntry.command(tr("Write a comment"), () -> bench.showView(StudyBench.COMMENT_VIEW))
                        .withMnemonic('c')
                        .withShortcut("Ctrl+K"));
    }

    private static List<MenuEntry> ofDraft(Draft draft) {
        return List.of(undo(draft::undo, draft.canUndo()), redo(draft::redo, draft.canRedo()));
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
