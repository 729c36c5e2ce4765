package gomoku.ui.swt.views.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.menus.StudyCommands;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Cursor;
import gomoku.ui.swt.study.Notebook;
import gomoku.ui.swt.study.Study;
import gomoku.ui.swt.study.StudyBench;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** The buttons for stepping through the tree and for asking for help, at the foot of the panel. */
@Component(service = ViewProvider.class)
public final class StudyButtonsView extends StudyView {
    private static final int LOW_IN_EMS = 46;

    public StudyButtonsView() {
        super("study-buttons", Text.of("Study buttons"), Place.FOOTER, 200, Mode.STUDY);
    }

    @Override
    Runnable build(Composite parent, StudyBench bench) {
        Study study = bench.study();
        StudyCommands commands = new StudyCommands(bench);
        parent.setLayout(Widgets.grid(1, 0, 6));
        Composite steps = row(parent, 4);
        Composite row = row(parent, 4);
        hideInLowWindow(steps);
        List<Button> backward = List.of(
                step(steps, bench, "«", tr("To the start (Home)"), Notebook::toStart),
                step(steps, bench, "‹", tr("Back (Left)"), Notebook::back));
        List<Button> forward = List.of(
                step(steps, bench, "›", tr("Forward (Right)"), Notebook::forward),
                step(steps, bench, "»", tr("To the end of the line (End)"), Notebook::toEnd));
        List<Runnable> refreshers = List.of(
                commandButton(row, bench, SWT.PUSH, tr("Hint"), commands::hint),
                commandButton(row, bench, SWT.TOGGLE, tr("Threats"), commands::threats),
                commandButton(row, bench, SWT.PUSH, tr("Solve"), commands::solve),
                commandButton(row, bench, SWT.PUSH, tr("Play on"), commands::playOn));
        return () -> {
            Cursor cursor = study.notebook().cursor();
            backward.forEach(button -> enable(button, cursor.parent().isPresent()));
            forward.forEach(button -> enable(button, !cursor.node().children().isEmpty()));
            refreshers.forEach(Runnable::run);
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

    private static Button step(Composite row, StudyBench bench, String sign, String words, Consumer<Notebook> move) {
        Button button = signButton(
                row, bench, sign, words, () -> move.accept(bench.study().notebook()));
        button.setFont(Fonts.of(row).strong());

        return button;
    }
}
