package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.files.Opener;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The ways to get a record on the study board. */
@Component(service = MenuProvider.class)
public final class StudyFileMenu extends BuiltInMenu {
    public StudyFileMenu() {
        super(Menu.FILE, 100, Mode.STUDY, Mode.EDIT, Mode.PUZZLE);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        return List.of(
                MenuEntry.command(tr("New study"), StudyBench.of(bench).study()::startAfresh)
                        .withMnemonic('n')
                        .withShortcut("Ctrl+N"),
                MenuEntry.command(tr("Open…"), () -> new Opener(bench).choose())
                        .withMnemonic('o')
                        .withShortcut("Ctrl+O"));
    }
}
