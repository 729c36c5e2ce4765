package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.notebook.Cursor;
import gomoku.study.notebook.Notebook;
import gomoku.study.notebook.Study;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Widgets;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** The buttons for stepping through the tree, at the foot of the panel. */
public final class StepsView extends StudyView {
    private static final int LOW_IN_EMS = 56;

    private final Study study;

    public StepsView(Study study) {
        super("study-buttons", Text.of("Study buttons"), Place.FOOTER, 200, Perspective.STUDY);
        this.study = study;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {

        parent.setLayout(Widgets.grid(1, 0, 6));
        Composite steps = row(parent, 4);

        hideInLowWindow(steps);
        List<Button> backward = List.of(
                step(steps, workbench, "«", tr("To the start (Home)"), Notebook::toStart),
                step(steps, workbench, "‹", tr("Back (Left)"), Notebook::back));
        List<Button> forward = List.of(
                step(steps, workbench, "›", tr("Forward (Right)"), Notebook::forward),
                step(steps, workbench, "»", tr("To the end of the line (End)"), Notebook::toEnd));
        return () -> {
            Cursor cursor = study.notebook().cursor();
            backward.forEach(button -> enable(button, cursor.parent().isPresent()));
            forward.forEach(
                    button -> enable(button, study.notebook().transpositions().ways() > 0));
        };
    }

    /** There the tree needs the room more, and it steps too, as the keys and the wheel do. */
    private static void hideInLowWindow(Composite steps) {
        Shell shell = steps.getShell();
        Listener fit = event -> {
            if (Widgets.setShown(
                    steps, shell.getSize().y >= LOW_IN_EMS * Fonts.of(shell).em())) {
                Widgets.layOut(steps.getParent());
            }
        };
        shell.addListener(SWT.Resize, fit);
        steps.addListener(SWT.Dispose, event -> shell.removeListener(SWT.Resize, fit));
        fit.handleEvent(new Event());
    }

    private Button step(Composite row, Workbench workbench, String sign, String words, Consumer<Notebook> move) {
        Button button = signButton(row, workbench, sign, words, () -> move.accept(study.notebook()));
        button.setFont(Fonts.of(row).strong());

        return button;
    }
}
