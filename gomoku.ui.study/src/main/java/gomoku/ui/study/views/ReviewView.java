package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.study.StudyOptions.THRESHOLD;

import gomoku.api.options.Options;
import gomoku.api.text.Text;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.review.NotebookReview;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.study.menus.AdviceCommands;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** The review: its verdict, graph and remarks, and the threshold for a mistake. */
public final class ReviewView extends StudyView {
    private static final int EMS_FOR_GRAPH = 9;
    private static final int EMS_FOR_VERDICT = 14;
    private static final int EMS_FOR_ALL = 21;

    private final NotebookReview review;
    private final Options options;
    private final AdviceCommands commands;

    public ReviewView(NotebookReview review, Options options, AdviceCommands commands) {
        super(StudyPerspective.REVIEW_VIEW, Text.of("Review"), Place.TAB, 200, Perspective.STUDY);
        this.review = review;
        this.options = options;
        this.commands = commands;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {
        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 6));
        Label invitation = Widgets.paragraph(parent, fonts.plain(), Palette.faintInk());
        Label verdict = Widgets.paragraph(parent, fonts.plain(), Palette.ink());
        Composite results = Widgets.panel(parent);
        results.setLayout(Widgets.grid(1, 0, 6));
        results.setLayoutData(Widgets.filling());
        flowSideways(results, 2);
        WinRateGraph graph = new WinRateGraph(results, workbench, review);
        FaultList faults = new FaultList(results, workbench, review);

        Composite foot = Widgets.panel(parent);
        foot.setLayout(Widgets.grid(2, 0, 6));
        foot.setLayoutData(Widgets.wide());
        Label caption = new Label(foot, SWT.NONE);
        caption.setForeground(Palette.faintInk());
        caption.setText(THRESHOLD.title());
        Spinner threshold = new Spinner(foot, SWT.BORDER);
        threshold.setValues(options.get(THRESHOLD), THRESHOLD.least(), THRESHOLD.most(), 0, 5, 10);
        threshold.setToolTipText(THRESHOLD.explanation());
        Widgets.describe(threshold, threshold::getToolTipText);
        threshold.addListener(SWT.Selection, event -> options.set(THRESHOLD, threshold.getSelection()));
        threshold.addListener(SWT.DefaultSelection, event -> workbench.focusBoard());
        Composite buttons = row(foot, 2);
        ((GridData) buttons.getLayoutData()).horizontalSpan = 2;
        Runnable quick = commandButton(buttons, workbench, SWT.PUSH, tr("Quick review"), commands::review);
        Runnable thorough = commandButton(buttons, workbench, SWT.PUSH, tr("Thorough"), commands::reviewThoroughly);
        Runnable refresh = () -> {
            boolean reviewed = review.findings().isPresent();
            String words = review.isRunning()
                    ? tr(
                            "The review works back from the end, and lingers where the game turned. You can go on browsing.")
                    : tr(
                            "A review goes through the main line, and marks the mistakes, the missed wins and the losing move.");
            boolean changed = fill(invitation, reviewed ? "" : words);
            // In a low window the remarks come first, then the graph, the verdict and the controls.
            int room = parent.getSize().y / fonts.em();
            boolean sideBySide = ((GridLayout) results.getLayout()).numColumns > 1;
            changed |= fill(
                    verdict,
                    review.findings()
                            .filter(found -> room >= EMS_FOR_VERDICT)
                            .map(NotebookReview.Findings::verdict)
                            .orElse(""));
            changed |= graph.refresh(sideBySide || room >= EMS_FOR_GRAPH);
            changed |= Widgets.setShown(results, reviewed);
            changed |= Widgets.setShown(foot, !reviewed || room >= EMS_FOR_ALL);
            faults.refresh();
            quick.run();
            thorough.run();
            if (!threshold.isFocusControl()) {
                threshold.setSelection(options.get(THRESHOLD));
            }
            if (changed) {
                parent.layout(true, true);
            }
        };
        parent.addListener(SWT.Resize, event -> refresh.run());
        results.addListener(SWT.Resize, event -> refresh.run());
        return refresh;
    }
}
