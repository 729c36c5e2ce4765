package gomoku.ui.learn;

import static gomoku.api.text.Text.tr;

import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Reply;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import gomoku.ui.swt.kit.dialogs.Question;
import java.util.List;
import org.eclipse.swt.widgets.Shell;

/** The commands of the lessons. */
final class LearnMenu extends BasicMenu {
    private final CourseSession session;

    LearnMenu(CourseSession session) {
        super(Menu.TOOLS, 10, LearnPerspective.ID);
        this.session = session;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        Runnable askToForget = () -> Question.warn(
                workbench.shell(Shell.class),
                tr("Forget all the stars?"),
                tr("The lessons start again from the beginning."),
                new Reply(tr("Forget them"), session::forgetStars));
        return List.of(
                MenuEntry.command(tr("Hint"), () -> session.attempt().hint())
                        .withMnemonic('h')
                        .withShortcut("F3"),
                MenuEntry.command(tr("Forget the stars…"), askToForget).withMnemonic('s'));
    }
}
