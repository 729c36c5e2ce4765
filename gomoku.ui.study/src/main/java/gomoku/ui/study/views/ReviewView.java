package gomoku.ui.study.views;

import static gomoku.api.text.Text.tr;
import static gomoku.study.StudyOptions.THRESHOLD;

import gomoku.api.options.Options;
import gomoku.api.text.Text;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.study.review.NotebookReview;
import gomoku.ui.study.board.StudyPerspective;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** The review: its graph, its remarks, and the threshold for a mistake. */
public final class ReviewView extends StudyView {
    private static final int EMS_FOR_GRAPH = 9;
    private static final int EMS_FOR_ALL = 15;

    private final NotebookReview review;
    private final Options options;
    private final Supplier<MenuEntry> command;

    public ReviewView(NotebookReview review, Options options, Supplier<MenuEntry> command) {
        super(StudyPerspective.REVIEW_VIEW, Text.of("Review"), Place.TAB, 200, Perspective.STUDY);
        this.review = review;
        this.options = options;
        this.command = command;
    }

    @Override
    protected Runnable create(Composite parent, Workbench workbench) {

        Fonts fonts = Fonts.of(parent);
        parent.setLayout(Widgets.grid(1, 0, 6));
        Label invitation = Widgets.paragraph(parent, fonts.plain(), Palette.faintInk());
        Composite results = Widgets.panel(parent);
        results.setLayout(Widgets.grid(1, 0, 6));
        results.setLayoutData(Widgets.filling());
        flowSideways(results, 2);
        WinRateGraph graph = new WinRateGraph(results, workbench, review);
        FaultList faults = new FaultList(results, workbench, review);

        Composite foot = Widgets.panel(parent);
        foot.setLayout(Widgets.grid(3, 0, 6));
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
        Runnable start = commandButton(foot, workbench, SWT.PUSH, tr("Review"), command);
        Runnable refresh = () -> {
            boolean reviewed = review.findings().isPresent();
            String words = review.isRunning()
                    ? tr("The review is under way. You can go on browsing.")
                    : tr(
                            "A review goes through the main line, and marks the mistakes, the missed wins and the losing move.");
            boolean changed = fill(invitation, reviewed ? "" : words);
            // In a low window the remarks come first, then the graph, and then the threshold.
            int room = parent.getSize().y / fonts.em();
            boolean sideBySide = ((GridLayout) results.getLayout()).numColumns > 1;
            changed |= graph.refresh(sideBySide || room >= EMS_FOR_GRAPH);
            changed |= Widgets.setShown(results, reviewed);
            changed |= Widgets.setShown(foot, !reviewed || room >= EMS_FOR_ALL);
            faults.refresh();
            start.run();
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
