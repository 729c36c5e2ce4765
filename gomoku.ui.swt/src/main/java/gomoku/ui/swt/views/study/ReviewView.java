package gomoku.ui.swt.views.study;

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
        caption.setText("Mistake from %");
        Spinner threshold = new Spinner(foot, SWT.BORDER);
        threshold.setValues(reviewing.threshold(), 1, 100, 0, 5, 10);
        threshold.setToolTipText("How far the win rate must fall, in percentage points, for a move to be a mistake");
        threshold.addListener(SWT.Selection, event -> reviewing.setThreshold(threshold.getSelection()));
        threshold.addListener(SWT.DefaultSelection, event -> bench.focusBoard());
        Runnable start = commandButton(foot, bench, SWT.PUSH, "Review", new StudyCommands(bench)::review);
        return () -> {
            boolean reviewed = reviewing.findings().isPresent();
            String words = reviewing.isRunning()
                    ? "The review is under way. You can go on browsing."
                    : "A review goes through the main line, and marks the mistakes, the missed wins and the losing move.";
            boolean changed = fill(invitation, reviewed ? "" : words);
            changed |= graph.refresh();
            changed |= faults.refresh();
            start.run();
            if (changed) {
                parent.layout(true, true);
            }
        };
    }
}
