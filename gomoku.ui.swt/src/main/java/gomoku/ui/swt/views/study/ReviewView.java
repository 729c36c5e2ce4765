package gomoku.ui.swt.views.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import gomoku.api.ui.ViewProvider;
import gomoku.ui.swt.look.Fonts;
import gomoku.ui.swt.look.Palette;
import gomoku.ui.swt.look.Widgets;
import gomoku.ui.swt.menus.StudyCommands;
import gomoku.ui.swt.model.Mode;
import gomoku.ui.swt.study.Reviewing;
import gomoku.ui.swt.study.StudyBench;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.osgi.service.component.annotations.Component;

/** The review: its graph, its remarks, and the threshold for a mistake. */
@Component(service = ViewProvider.class)
public final class ReviewView extends StudyView {
    private static final int EMS_FOR_GRAPH = 9;
    private static final int EMS_FOR_ALL = 15;

    public ReviewView() {
        super(StudyBench.REVIEW_VIEW, Text.of("Review"), Place.TAB, 200, Mode.STUDY);
    }

    @Override
    Runnable build(Composite parent, StudyBench bench) {
        Reviewing reviewing = bench.study().reviewing();
        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 6));
        Label invitation = Widgets.paragraph(parent, fonts.plain(), Palette.faintInk());
        WinRateGraph graph = new WinRateGraph(parent, bench);
        FaultList faults = new FaultList(parent, bench);

        Composite foot = Widgets.panel(parent);
        foot.setLayout(Widgets.grid(3, 0, 6));
        foot.setLayoutData(Widgets.wide());
        Label caption = new Label(foot, SWT.NONE);
        caption.setForeground(Palette.faintInk());
        caption.setText(tr("Mistake from %"));
        Spinner threshold = new Spinner(foot, SWT.BORDER);
        threshold.setValues(reviewing.threshold(), 1, 100, 0, 5, 10);
        threshold.setToolTipText(
                tr("How far the win rate must fall, in percentage points, for a move to be a mistake"));
        Widgets.describe(threshold, threshold::getToolTipText);
        threshold.addListener(SWT.Selection, event -> reviewing.setThreshold(threshold.getSelection()));
        threshold.addListener(SWT.DefaultSelection, event -> bench.focusBoard());
        Runnable start = commandButton(foot, bench, SWT.PUSH, tr("Review"), new StudyCommands(bench)::review);
        Runnable refresh = () -> {
            boolean reviewed = reviewing.findings().isPresent();
            String words = reviewing.isRunning()
                    ? tr("The review is under way. You can go on browsing.")
                    : tr(
                            "A review goes through the main line, and marks the mistakes, the missed wins and the losing move.");
            boolean changed = fill(invitation, reviewed ? "" : words);
            // In a low window the remarks come first, then the graph, and then the threshold.
            int room = parent.getSize().y / fonts.em();
            changed |= graph.refresh(room >= EMS_FOR_GRAPH);
            changed |= Widgets.setShown(foot, !reviewed || room >= EMS_FOR_ALL);
            changed |= faults.refresh();
            start.run();
            if (changed) {
                parent.layout(true, true);
            }
        };
        parent.addListener(SWT.Resize, event -> refresh.run());
        return refresh;
    }
}
